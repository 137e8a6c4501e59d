-- All that the Redis store does. One call runs a batch of operations, for any number of rooms.
--
-- ARGV is the caller's identity, whether it has just met an outage, and the format that it writes.
-- Then for each operation: its name, a room, a count, and so many arguments. All but `say` are safe
-- to run twice, since a batch whose reply is lost is sent again.
--
-- It declares no KEYS, as it finds some of them as it runs, such as those of other nodes and of
-- expired rooms. So it needs one standalone server, with no proxy that routes by key.
--
-- This is stored format:
--   sweeproom:format          the stamp: the format of the newest release that has opened the store
--   sweeproom:meta            hash: what servers note about the store as a whole
--   sweeproom:visits          sorted set: each room, by its last visit
--   sweeproom:{ROOM}:log      stream: an entry's id is its head, NUMBER-TAG
--   sweeproom:{ROOM}:state    hash: head, and snapshot with snapshot_head
--   sweeproom:{ROOM}:pages    hash: the pages, as of that snapshot
--   sweeproom:{ROOM}:marks    hash: the work that must follow an entry, by its head
--   sweeproom:marked          hash: its keys are the rooms that have marks
-- These pass:
--   sweeproom:{ROOM}:changes  list: the keys of the pages that each of the last snapshots wrote
--   sweeproom:alive:IDENTITY  expires unless its node renews it
--   sweeproom:{ROOM}:seats    hash: the seats online, by identity
--   sweeproom:{ROOM}:turn     a lease: the node that may append next
--   sweeproom:{ROOM}:copy:*   a log or pages that are being copied in
--   sweeproom:{ROOM}:deleted  tells a deletion from a rollback, to nodes that have yet to look
--   sweeproom:shared          hash: what each living node has for the lobby, by identity
--   sweeproom:sent:ID         a broadcast that has gone out

local call = redis.call
local VISITS, MARKED = 'sweeproom:visits', 'sweeproom:marked'
local me, after_outage = ARGV[1], ARGV[2] == '1'
local ops = {}

local function key(room, part) return 'sweeproom:{' .. room .. '}:' .. part end
local function number(head) return tonumber(string.match(head, '^%d+')) end
local function head_of(room) return call('HGET', key(room, 'state'), 'head') end
local function holds(room, head) return #call('XRANGE', key(room, 'log'), head, head) > 0 end

local function entries(room, first, last, limit)
  local flat = {}
  for _, entry in ipairs(call('XRANGE', key(room, 'log'), first, last, 'COUNT', limit or 2^31 - 1)) do
    flat[#flat + 1] = entry[1]
    flat[#flat + 1] = entry[2][2]
  end
  return flat
end

local function delete(room)
  call('UNLINK', key(room, 'log'), key(room, 'state'), key(room, 'seats'))
  call('UNLINK', key(room, 'pages'), key(room, 'changes'), key(room, 'marks'))
  call('ZREM', VISITS, room)
  call('HDEL', MARKED, room)
end

local function add_mark(room, head, mark)
  call('HSET', key(room, 'marks'), head, mark)
  call('HSET', MARKED, room, 1)
end

-- Nodes. An identity is NODE.N, where N rises each time that the node connects.

local function node_of(identity) return string.match(identity, '^[^.]+') end
local my_node = node_of(me)

local function notify(identity, message)
  -- A notice is never worth failing for: nodes also look for themselves.
  redis.pcall('PUBLISH', 'sweeproom:' .. node_of(identity), message)
end

local function others(room)
  local found = {}
  for _, identity in ipairs(call('HKEYS', key(room, 'seats'))) do
    if node_of(identity) ~= my_node then found[#found + 1] = identity end
  end
  return found
end

local SHARED = 'sweeproom:shared'

-- What the other living nodes share. The rest is dropped.
function ops.shared()
  local found = {}
  for _, identity in ipairs(call('HKEYS', SHARED)) do
    if call('EXISTS', 'sweeproom:alive:' .. identity) == 0 then
      redis.pcall('HDEL', SHARED, identity)
    elseif node_of(identity) ~= my_node then
      found[#found + 1] = call('HGET', SHARED, identity)
    end
  end
  return found
end

function ops.beat(_, lifetime, shared)
  notify(me, '')
  call('SET', 'sweeproom:alive:' .. me, 1, 'PX', lifetime)
  if shared == '' then return call('HDEL', SHARED, me) end
  if call('HGET', SHARED, me) ~= shared then call('HSET', SHARED, me, shared) end
  return call('PEXPIRE', SHARED, lifetime)
end

function ops.skip() end

function ops.say(room, data)
  for _, identity in ipairs(others(room)) do notify(identity, room .. ' ' .. data) end
end

function ops.broadcast(_, id, channel, data)
  -- A Redis that is full can still publish.
  if redis.pcall('SET', 'sweeproom:sent:' .. id, 1, 'PX', 30000, 'NX') == false then return end
  call('PUBLISH', channel, my_node .. ' ' .. data)
end

-- The head, the seats that are listed as the caller's, and those on other living nodes.
function ops.look(room)
  local listed, own, elsewhere = call('HGETALL', key(room, 'seats')), '', {}
  for i = 1, #listed, 2 do
    local identity = listed[i]
    if identity == me then
      own = listed[i + 1]
    elseif not after_outage and call('EXISTS', 'sweeproom:alive:' .. identity) == 0 then
      redis.pcall('HDEL', key(room, 'seats'), identity)
    elseif node_of(identity) ~= my_node then
      elsewhere[#elsewhere + 1] = listed[i + 1]
    end
  end
  return {head_of(room), own, table.concat(elsewhere, ' ')}
end

function ops.attend(room, seats, lifetime)
  local listing = seats ~= '' and head_of(room)
  if listing then
    call('SET', 'sweeproom:alive:' .. me, 1, 'PX', lifetime, 'NX')
    call('HSET', key(room, 'seats'), me, seats)
  end
  for _, identity in ipairs(call('HKEYS', key(room, 'seats'))) do
    if node_of(identity) ~= my_node then
      notify(identity, room)
    elseif identity ~= me or not listing then
      call('HDEL', key(room, 'seats'), identity)
    end
  end
end

-- Logs.

local LOST, LANDED, WAIT = 0, 1, 2

-- A node that keeps losing gives a `lease` in milliseconds, to hold the others back until it wins.
function ops.append(room, expected, head, data, lease, mark)
  local turn = key(room, 'turn')
  if head_of(room) ~= expected then
    if holds(room, head) then return LANDED end
    if lease ~= '0' then call('SET', turn, my_node, 'PX', lease, 'NX') end
    return LOST
  end
  local holder = call('GET', turn)
  if holder and holder ~= my_node then return WAIT end
  call('XADD', key(room, 'log'), head, 'd', data)
  call('HSET', key(room, 'state'), 'head', head)
  if mark ~= '' then add_mark(room, head, mark) end
  if holder then call('DEL', turn) end
  for _, identity in ipairs(others(room)) do notify(identity, room) end
  return LANDED
end

function ops.marked() return call('HKEYS', MARKED) end

function ops.marks(room) return call('HGETALL', key(room, 'marks')) end

function ops.unmark(room, head)
  call('HDEL', key(room, 'marks'), head)
  if call('EXISTS', key(room, 'marks')) == 0 then call('HDEL', MARKED, room) end
end

function ops.withdraw(room)
  if call('GET', key(room, 'turn')) == my_node then call('DEL', key(room, 'turn')) end
end

function ops.create(room, head, data, now)
  if head_of(room) then return holds(room, head) end
  call('ZADD', VISITS, now, room)
  call('UNLINK', key(room, 'log'), key(room, 'pages'), key(room, 'changes'))
  call('XADD', key(room, 'log'), head, 'd', data)
  call('HSET', key(room, 'state'), 'head', head)
  return true
end

ops.entries = entries

function ops.read(room, after)
  local head = head_of(room)
  if head == after then return {after, ''} end
  local found = head and entries(room, after, '+') or {}
  if found[1] ~= after and call('EXISTS', key(room, 'deleted')) == 1 then return false end
  return found
end

function ops.load(room)
  local state = call('HMGET', key(room, 'state'), 'head', 'snapshot_head', 'snapshot')
  state[4] = entries(room, state[2] and '(' .. state[2] or '-', '+')
  return state
end

-- Snapshots and pages.

local CHANGES_KEPT, CHANGES_SECONDS = 32, 60

local function saved_head(room) return call('HGET', key(room, 'state'), 'snapshot_head') or '0-0' end

-- Many strings come as one, each after its length.
local function unpacked(packed)
  local words, at = {}, 1
  while at <= #packed do words[#words + 1], at = struct.unpack('>I4c0', packed, at) end
  return words
end

-- Returns their keys.
local function write_pages(hash, packed)
  local flat, keys = unpacked(packed), {}
  for i = 1, #flat, 2 do
    call('HSET', hash, flat[i], flat[i + 1])
    keys[#keys + 1] = flat[i]
  end
  return keys
end

local function read_pages(room, keys)
  local hash, flat = key(room, 'pages'), {}
  for _, name in ipairs(keys) do
    local data = call('HGET', hash, name)
    if data then flat[#flat + 1], flat[#flat + 2] = name, data end
  end
  return {saved_head(room), flat}
end

function ops.read_pages(room, keys) return read_pages(room, unpacked(keys)) end

function ops.scan_pages(room, cursor, count)
  return call('HSCAN', key(room, 'pages'), cursor, 'COUNT', count)
end

-- This lets a backup follow a room that is being played, and write nothing.
function ops.changed_pages(room, since)
  local reached, keys, seen = saved_head(room), {}, {}
  for i = 0, CHANGES_KEPT do
    if reached == since then return read_pages(room, keys) end
    local change = call('LINDEX', key(room, 'changes'), i)
    if not change then return end
    local before, after, written = cmsgpack.unpack(change)
    if after ~= reached then return end
    for _, name in ipairs(written) do
      if not seen[name] then keys[#keys + 1], seen[name] = name, true end
    end
    reached = before
  end
end

-- After the pages come the first and last numbers of each stretch of the log to drop.
function ops.save_snapshot(room, head, data, since, pages, ...)
  local saved = saved_head(room)
  if not holds(room, head) or number(saved) > number(head) or number(saved) < tonumber(since) then
    return false
  end
  call('HSET', key(room, 'state'), 'snapshot_head', head, 'snapshot', data)
  local written, changes = write_pages(key(room, 'pages'), pages), key(room, 'changes')
  if call('EXISTS', key(room, 'pages')) == 1 then
    call('LPUSH', changes, cmsgpack.pack(saved, head, written))
    call('LTRIM', changes, 0, CHANGES_KEPT - 1)
    call('EXPIRE', changes, CHANGES_SECONDS)
  end
  local log, gaps = key(room, 'log'), {...}
  for i = 1, #gaps, 2 do
    if gaps[i] == '1' then
      call('XTRIM', log, 'MINID', string.format('%d', gaps[i + 1] + 1))
    else
      for _, entry in ipairs(call('XRANGE', log, gaps[i], gaps[i + 1])) do
        call('XDEL', log, entry[1])
      end
    end
  end
  return true
end

-- Rooms.

-- Refused whenever a write would be, yet it costs the disk at most one sync a second.
function ops.check() return call('SET', 'sweeproom:alive:check', 1, 'PX', 1000, 'NX') end

-- A stamp is never lowered.
function ops.stamp(_, format)
  local old = tonumber(call('GET', 'sweeproom:format') or 0)
  if old and old < tonumber(format) then call('SET', 'sweeproom:format', format) end
end

function ops.meta(name) return call('HGET', 'sweeproom:meta', name) end

function ops.set_meta(name, value, replace)
  if replace == '1' or not ops.meta(name) then call('HSET', 'sweeproom:meta', name, value) end
end

function ops.visit(room, now) return call('ZADD', VISITS, 'XX', now, room) end

-- Returns the cursor for more, and the rooms that it deleted.
function ops.expire_some(prefix, before, only_unused, cursor)
  local found, expired = call('ZSCAN', VISITS, cursor, 'COUNT', 100), {}
  for i = 1, #found[2], 2 do
    local room, is_old = found[2][i], tonumber(found[2][i + 1]) < tonumber(before)
    if is_old and (string.match(room, '^.-:') or '') == prefix then
      if only_unused == '0' or number(head_of(room) or '0') == 1 then
        delete(room)
        expired[#expired + 1] = room
      end
    end
  end
  return {found[1], expired}
end

function ops.delete(room, id)
  if call('GET', key(room, 'deleted')) == id then return true end
  if not head_of(room) and call('ZREM', VISITS, room) == 0 then return false end
  local nodes = others(room)
  delete(room)
  redis.pcall('SET', key(room, 'deleted'), id, 'PX', 30000)
  for _, identity in ipairs(nodes) do notify(identity, room) end
  return true
end

function ops.list(pattern, cursor) return call('ZSCAN', VISITS, cursor, 'MATCH', pattern, 'COUNT', 1000) end

-- A copy comes in pieces, so that a long log never holds up Redis, and counts once it is whole.
function ops.stage(room, copy, ...)
  local log, flat = key(room, 'copy:' .. copy), {...}
  if #call('XRANGE', log, flat[1], flat[1]) > 0 then return end
  for i = 1, #flat, 2 do call('XADD', log, flat[i], 'd', flat[i + 1]) end
  call('EXPIRE', log, 600)
end

local function check_whole(whole)
  if not whole then error('part of the copy went missing', 0) end
end

function ops.stage_pages(room, copy, begun, pages)
  local hash = key(room, 'copy:' .. copy)
  check_whole(begun == '0' or call('EXISTS', hash) == 1)
  write_pages(hash, pages)
  call('EXPIRE', hash, 600)
end

function ops.install(room, copy, length, pages, replacing, head, visited, marks, snapshot_head, snapshot)
  local log, hash = key(room, 'copy:' .. copy), key(room, 'copy:' .. pages)
  local current = head_of(room) or ''
  if current ~= replacing then
    call('UNLINK', log, hash)
    return current == head
  end
  check_whole(call('XLEN', log) == tonumber(length) and (pages == '' or call('EXISTS', hash) == 1))
  delete(room)
  if pages ~= '' then
    call('RENAME', hash, key(room, 'pages'))
    call('PERSIST', key(room, 'pages'))
  end
  call('RENAME', log, key(room, 'log'))
  call('PERSIST', key(room, 'log'))
  call('HSET', key(room, 'state'), 'head', head)
  if snapshot then
    call('HSET', key(room, 'state'), 'snapshot_head', snapshot_head, 'snapshot', snapshot)
  end
  local flat = unpacked(marks)
  for i = 1, #flat, 2 do add_mark(room, flat[i], flat[i + 1]) end
  call('ZADD', VISITS, visited, room)
  return true
end

-- Each time, since Redis may have lost its data, or gone back to an earlier stamp, unnoticed.
pcall(ops.stamp, '', ARGV[3])

local replies, at = {}, 4
while at <= #ARGV do
  local last = at + 2 + tonumber(ARGV[at + 2])
  local ok, reply = pcall(ops[ARGV[at]], ARGV[at + 1], unpack(ARGV, at + 3, last))
  if not ok then reply = {err = type(reply) == 'table' and reply.err or tostring(reply)} end
  replies[#replies + 1] = reply or false
  at = last + 1
end
return replies
