"""The commands on Windows. `make test-windows` runs this file, which needs only the project."""

import _winapi
import ctypes
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
import venv
from io import BytesIO
from pathlib import Path
from unittest.mock import patch

import psutil
from PIL import Image

EXAMPLES = Path(__file__).absolute().parents[2] / "examples"
COMMAND = [sys.executable, "-P", "-c", "from service.commands.main import main; main()"]
INPUT = "données du jour/entrée.txt"
MAZE = ["--puzzle", "pipe-maze"]
REMOVE_DEFINITION = 2
PIPES = {"input": b"", "capture_output": True, "timeout": 300}


class Commands(unittest.TestCase):
    def setUp(self):
        self.assertEqual(sys.platform, "win32")
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="année 2023 ")))
        self.maze = (EXAMPLES / "maze.txt").read_text()
        (self.folder / INPUT).parent.mkdir()
        (self.folder / INPUT).write_text(self.maze, newline="\r\n")
        shutil.copy(EXAMPLES / "day10.py", self.folder)

    def run_command(self, *arguments, status=0, stdin=b""):
        """Its output and its error output, each through a pipe."""
        done = subprocess.run([*COMMAND, *arguments], cwd=self.folder, **PIPES | {"input": stdin})
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout, done.stderr.decode()

    def test_solve_reads_a_file_and_standard_input(self):
        for arguments in (["solve", INPUT], ["solve", "-"]):
            output, _ = self.run_command(*arguments, stdin=self.maze.encode("utf-16"))
            self.assertEqual(json.loads(output)["answers"], {"part1": 25, "part2": 15})

    def test_check_in_text_names_the_file_as_it_is_typed(self):
        output, _ = self.run_command("check", INPUT, "--part2", "11", "--text")
        self.assertIn(f'draw "{INPUT}" --part 2 --axes "--window=-6,-4,14,6"', output.decode())

    def test_pictures_are_written_unchanged(self):
        self.assertIn("┌───┐", self.run_command("draw", INPUT)[0].decode())
        Image.open(BytesIO(self.run_command("draw", INPUT, "--format", "png")[0])).verify()

    def test_a_picture_is_written_to_a_file(self):
        self.run_command("draw", INPUT, "--output", "dessin réussi.png")
        Image.open(BytesIO((self.folder / "dessin réussi.png").read_bytes())).verify()

    def test_a_closed_pipe_prints_no_traceback(self):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        with subprocess.Popen([*COMMAND, "draw", INPUT], cwd=self.folder, **pipes) as process:
            process.stdout.close()
            self.assertEqual(process.stderr.read(), b"")

    def test_serving_stops_with_one_line(self):
        _, errors = self.run_command(status=2)
        self.assertRegex(errors, r"\A.*Docker or WSL.*\n\Z")

    def test_a_fault_is_found_and_its_case_saved_with_the_inputs_line_ends(self):
        python = sys.executable.removesuffix(".exe")
        options = ["--input-as", INPUT, "--save", "cas échoué.txt"]
        output, _ = self.run_command("test", *options, "--", python, "day10.py", status=1)
        self.assertIn("part 1 is right on 21 of 21", output.decode())
        self.assertIn("│IIII└┐S┐", output.decode())
        self.assertEqual((self.folder / "cas échoué.txt").read_bytes().count(b"\r\n"), 12)
        self.assertEqual((self.folder / INPUT).read_text(), self.maze)

    def test_a_script_is_found_in_the_copy_without_its_suffix(self):
        script = f'@echo x> "%~dp0written"\n@"{sys.executable}" -S day10.py < %1\n'
        (self.folder / "go.cmd").write_text(script)
        for name in ("go", r".\go"):
            self.run_command("test", "--part", "1", "--", name, INPUT.replace("/", "\\"))
        self.assertFalse((self.folder / "written").exists())

    def test_an_environment_keeps_its_packages_in_the_copy(self):
        venv.create(self.folder / ".venv")
        (self.folder / "day10.py").rename(self.folder / ".venv/Lib/site-packages/day10.py")
        (self.folder / "go.cmd").write_text("@.venv\\Scripts\\python -m day10\n")
        self.run_command("test", *MAZE, "--part", "1", "--", "go")

    def test_npms_launchers_are_copied_as_they_are(self):
        (self.folder / "node_modules/.bin").mkdir(parents=True)
        (self.folder / "node_modules/.bin/run.cmd").write_text(f'@"{sys.executable}" day10.py\n')
        (self.folder / "go.cmd").write_text("@node_modules\\.bin\\run.cmd\n")
        self.run_command("test", *MAZE, "--part", "1", "--", "go")

    def test_a_command_outside_the_folder_is_found_without_its_suffix_and_keeps_its_libraries(self):
        for name in ("jdk/bin", "jdk/lib", "work"):
            (self.folder / name).mkdir(parents=True)
        (self.folder / "day10.py").rename(self.folder / "jdk/lib/day10.py")
        script = f'@echo x> "%~dp0written"\n@"{sys.executable}" -S "%~dp0..\\lib\\day10.py"\n'
        (self.folder / "jdk/bin/java.cmd").write_text(script)
        self.folder /= "work"
        self.run_command("test", *MAZE, "--part", "1", "--", r"..\jdk\bin\java")
        self.assertFalse((self.folder.parent / "jdk/bin/written").exists())

    def test_a_current_folder_on_a_substituted_drive_is_copied(self):
        define = ctypes.windll.kernel32.DefineDosDeviceW  # what `subst` calls
        self.assertTrue(define(0, "Q:", str(self.folder)))
        self.addCleanup(define, REMOVE_DEFINITION, "Q:", None)
        self.folder = Path("Q:/")
        if not self.folder.is_dir():
            self.skipTest("Wine has no `subst`")
        self.run_command(
            "test", "--input-as", INPUT, "--part", "1", "--", sys.executable, "day10.py"
        )

    def test_a_locked_file_is_left_out_with_a_note(self):
        lock = _winapi.CreateFile(
            str(self.folder / INPUT), _winapi.GENERIC_READ, 0, 0, _winapi.OPEN_EXISTING, 0, 0
        )
        self.addCleanup(_winapi.CloseHandle, lock)
        output, _ = self.run_command("test", *MAZE, "--part", "1", "--", sys.executable, "day10.py")
        self.assertIn("Could not copy données du jour", output.decode())

    def test_a_hung_program_and_its_children_are_stopped(self):
        log = self.folder / "log"
        (self.folder / "hangs.py").write_text(
            "import os, subprocess, sys, time\n"
            "if not os.path.exists('again'):\n"
            "    open('again', 'w'), sys.stdin.read()\n"
            "    child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)'])\n"
            "    with open(os.environ['LOG'][::-1], 'w') as log:\n"
            "        print(os.getpid(), child.pid, file=log)\n"
            "    time.sleep(99)\n"
            "import day10\n"
        )
        # Reversed, or the path would be changed to lead into the copy.
        self.enterContext(patch.dict(os.environ, LOG=str(log)[::-1]))
        options = [*MAZE, "--part", "1", "--timeout", "4", "--json"]
        output, _ = self.run_command("test", *options, "--", sys.executable, "hangs.py")
        self.assertEqual(json.loads(output)["verdict"], "passed")
        self.assertEqual(
            [psutil.pid_exists(int(pid)) for pid in log.read_text().split()], [False] * 2
        )


if __name__ == "__main__":
    unittest.main()
