"""Speed and memory, outside the test run. docs/performance.md gives the method."""
