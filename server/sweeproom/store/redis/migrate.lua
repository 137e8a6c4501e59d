-- Runs a step's `change` on some of the rooms, and returns the cursor for more, or 0 at the end.
-- Any number of nodes may run a step at once. The first to get through every room stamps the store.

local FORMAT = 'sweeproom:format'
local format, unfinished, cursor = ARGV[1], ARGV[2], ARGV[3]

local stamp = redis.call('GET', FORMAT)
if stamp ~= unfinished then
  if tonumber(string.match(stamp, '^%d+')) >= tonumber(format) then return '0' end
  redis.call('SET', FORMAT, unfinished)
end
local found = redis.call('ZSCAN', 'sweeproom:visits', cursor, 'COUNT', 100)
for i = 1, #found[2], 2 do change(found[2][i]) end
if found[1] == '0' then redis.call('SET', FORMAT, format) end
return found[1]
