-- wrk: post the files N.txt of a folder in turn. Where the request id comes back, it says which
-- N.answers the reply must hold.
local requests, answers, turn, threads = {}, {}, 0, {}
wrong = 0

function setup(thread) table.insert(threads, thread) end

local function read(path)
  local file = assert(io.open(path, "rb"))
  local content = file:read("*a")
  file:close()
  return content
end

function init(args)
  for n = 1, tonumber(args[2]) do
    local body = read(args[1] .. "/" .. n .. ".txt")
    local headers = {["Content-Type"] = "text/plain", ["X-Request-ID"] = tostring(n)}
    requests[n] = wrk.format("POST", "/v1/solve", headers, body)
    answers[tostring(n)] = read(args[1] .. "/" .. n .. ".answers")
  end
  checked = args[3] == "checked"
end

function request()
  turn = turn % #requests + 1
  return requests[turn]
end

function response(status, headers, body)
  local expected = answers[headers["X-Request-ID"] or ""]
  if status ~= 200 or checked and not (expected and body:find(expected, 1, true)) then
    wrong = wrong + 1
  end
end

function done(summary, latency)
  local errors = summary.errors
  local failed = threads[1]:get("wrong") + errors.connect + errors.write + errors.timeout
  print(summary.requests, latency:percentile(50), latency:percentile(99), failed)
end
