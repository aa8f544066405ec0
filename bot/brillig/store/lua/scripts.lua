-- Each line "--- name" starts a script.

--- acquire
local conversation, token, seconds, id, create = unpack(ARGV)
local key = prefix .. 'session:' .. conversation
local last, state, lease_until, number =
  unpack(redis.call('HMGET', key, 'last', 'state', 'lease_until', 'id:' .. id))
if not state and create == '0' then return {'unknown'} end
if number then
  local entry = redis.call('XRANGE', prefix .. 'log:' .. conversation, number, number)[1]
  if entry then return {'stored', entry[2][2]} end
end
if lease_until and tonumber(lease_until) > now then return {'busy'} end
redis.call('HSET', key, 'lease', token, 'lease_until', exact(now + seconds))
if redis.call('PTTL', key) < seconds * 1000 then
  redis.call('PEXPIRE', key, milliseconds(seconds))
end
return {'taken', last or '0', state or ''}

--- commit
local conversation, token, version, state, keep_until, notify, event_count = unpack(ARGV, 1, 7)
local key, log = prefix .. 'session:' .. conversation, prefix .. 'log:' .. conversation
local lease, last, born = unpack(redis.call('HMGET', key, 'lease', 'last', 'born'))
if lease ~= token or (last or '0') ~= version then return 0 end
redis.call('HDEL', key, 'lease', 'lease_until')
local at = 8
for _ = 1, tonumber(event_count) do
  local number, time, id, body = unpack(ARGV, at, at + 3)
  redis.call('XADD', log, number .. '-0', 'body', body, 'at', time, 'id', id)
  if id ~= '' then redis.call('HSET', key, 'id:' .. id, number) end
  last, at = number, at + 4
end
for job = at, #ARGV, 4 do add_job(unpack(ARGV, job, job + 3)) end
redis.call('HSET', key, 'state', state, 'last', last or '0', 'born', born or exact(now),
  'keep_until', keep_until)
redis.call('PEXPIREAT', key, milliseconds(keep_until))
redis.call('PEXPIREAT', log, milliseconds(keep_until))
redis.call('ZADD', prefix .. 'oldest', 'LT', event_count ~= '0' and ARGV[9] or exact(now), conversation)
note_change(conversation)
if notify == '1' then signal(conversation) end
return 1

--- release
local key = prefix .. 'session:' .. ARGV[1]
if redis.call('HGET', key, 'lease') == ARGV[2] then redis.call('HDEL', key, 'lease', 'lease_until') end

--- peek
return redis.call('HMGET', prefix .. 'session:' .. ARGV[1], 'state', 'last', 'keep_until')

--- events
local bodies = {}
for index, entry in ipairs(redis.call('XRANGE', prefix .. 'log:' .. ARGV[1], ARGV[2], '+', 'COUNT', ARGV[3])) do
  bodies[index] = entry[2][2]
end
return bodies

--- erase
if redis.call('UNLINK', prefix .. 'session:' .. ARGV[1], prefix .. 'log:' .. ARGV[1]) > 0 then
  redis.call('ZADD', prefix .. 'oldest', exact(now), ARGV[1])
  note_change(ARGV[1])
  signal(ARGV[1])
end

--- changes
local changed = redis.call('ZRANGEBYSCORE', prefix .. 'changes', '(' .. ARGV[1], '+inf', 'WITHSCORES', 'LIMIT', 0, ARGV[2])
local found = {}
for at = 1, #changed, 2 do
  local born = redis.call('HGET', prefix .. 'session:' .. changed[at], 'born')
  table.insert(found, {changed[at], born or '', string.format('%.0f', changed[at + 1])})
end
return found

--- sweep
-- `oldest` holds the conversations, by the time of their first event.
local before = tonumber(ARGV[1])
local aged = redis.call('ZRANGEBYSCORE', prefix .. 'oldest', '-inf', '(' .. ARGV[1], 'LIMIT', 0, 100)
for _, conversation in ipairs(aged) do
  local key, log = prefix .. 'session:' .. conversation, prefix .. 'log:' .. conversation
  local oldest = exact(math.max(now, before + 1))
  for _, entry in ipairs(redis.call('XRANGE', log, '-', '+', 'COUNT', 100)) do
    oldest = entry[2][4]
    if tonumber(oldest) >= before then break end
    redis.call('HDEL', key, 'id:' .. entry[2][6])
    redis.call('XDEL', log, entry[1])
  end
  if redis.call('EXISTS', key) == 1 then
    redis.call('ZADD', prefix .. 'oldest', oldest, conversation)
  else
    redis.call('ZREM', prefix .. 'oldest', conversation)
    redis.call('ZREM', prefix .. 'changes', conversation)
  end
end
return #aged

--- enqueue
local queue, key, payload, due, id, seconds = unpack(ARGV)
local seen = prefix .. 'seen:' .. queue .. ' ' .. key .. ' ' .. id
if id ~= '' and not redis.call('SET', seen, 1, 'NX', 'EX', seconds) then return 0 end
add_job(queue, key, payload, due)
return 1

--- partitions_due
-- Reads every partition, so it cannot run on a Cluster.
local found = {}
for partition = 0, ARGV[2] - 1 do
  local due = string.match(prefix, '^[^:]*') .. ':{' .. partition .. '}:due:' .. ARGV[1]
  if redis.call('ZCOUNT', due, '-inf', exact(now)) > 0 then table.insert(found, partition) end
end
return found

--- claim
local queue, limit, seconds = unpack(ARGV)
local claims = {}
for _, key in ipairs(redis.call('ZRANGEBYSCORE', prefix .. 'due:' .. queue, '-inf', exact(now), 'LIMIT', 0, limit)) do
  local first = redis.call('XRANGE', lane(queue, key), '-', '+', 'COUNT', 1)[1]
  if first then
    redis.call('ZADD', prefix .. 'due:' .. queue, exact(now + seconds), key)
    local attempts = redis.call('HINCRBY', prefix .. 'attempts:' .. queue, key, 1)
    table.insert(claims, {key, first[2][2], first[1], attempts})
  else -- evicted
    redis.call('ZREM', prefix .. 'due:' .. queue, key)
  end
end
return claims

--- finish
local queue, key, entry = unpack(ARGV)
if not is_claimed(unpack(ARGV)) then return end
redis.call('XDEL', lane(queue, key), entry)
redis.call('HDEL', prefix .. 'attempts:' .. queue, key)
if redis.call('XLEN', lane(queue, key)) > 0 then
  redis.call('ZADD', prefix .. 'due:' .. queue, exact(now), key)
else
  redis.call('DEL', lane(queue, key))
  redis.call('ZREM', prefix .. 'due:' .. queue, key)
end

--- postpone
if is_claimed(unpack(ARGV)) then redis.call('ZADD', prefix .. 'due:' .. ARGV[1], ARGV[5], ARGV[2]) end

--- jobs
local jobs = {}
for _, queue in ipairs(redis.call('SMEMBERS', prefix .. 'queues')) do
  local keys = redis.call('ZRANGE', prefix .. 'due:' .. queue, 0, -1, 'WITHSCORES')
  for at = 1, #keys, 2 do
    for _, entry in ipairs(redis.call('XRANGE', lane(queue, keys[at]), '-', '+')) do
      table.insert(jobs, {queue, keys[at], entry[2][2], keys[at + 1]})
    end
  end
end
return jobs

--- put
-- A collection is a hash of values, and a sorted set of when they expire.
local collection, key, value, seconds = unpack(ARGV)
redis.call('SADD', prefix .. 'collections', collection)
redis.call('HSET', prefix .. 'values:' .. collection, key, value)
redis.call('ZADD', prefix .. 'until:' .. collection, seconds == '' and 'inf' or exact(now + seconds), key)

--- get
local collection, key, remove = unpack(ARGV)
local expiry = redis.call('ZSCORE', prefix .. 'until:' .. collection, key)
if not expiry or tonumber(expiry) <= now then return false end
local value = redis.call('HGET', prefix .. 'values:' .. collection, key)
if remove == '1' then
  redis.call('HDEL', prefix .. 'values:' .. collection, key)
  redis.call('ZREM', prefix .. 'until:' .. collection, key)
end
return value

--- records
-- Those of one collection, or of all.
local found = {}
for _, collection in ipairs(ARGV[1] and ARGV or redis.call('SMEMBERS', prefix .. 'collections')) do
  local keys = redis.call('ZRANGEBYSCORE', prefix .. 'until:' .. collection, exact(now), 'inf', 'WITHSCORES')
  for at = 1, #keys, 2 do
    table.insert(found, {collection, keys[at], redis.call('HGET', prefix .. 'values:' .. collection, keys[at]), keys[at + 1]})
  end
end
return found

--- erase_records
for _, collection in ipairs(redis.call('SMEMBERS', prefix .. 'collections')) do
  redis.call('HDEL', prefix .. 'values:' .. collection, ARGV[1])
  redis.call('ZREM', prefix .. 'until:' .. collection, ARGV[1])
end

--- sweep_records
local removed = 0
for _, collection in ipairs(redis.call('SMEMBERS', prefix .. 'collections')) do
  local keys = redis.call('ZRANGEBYSCORE', prefix .. 'until:' .. collection, '-inf', exact(now), 'LIMIT', 0, 1000)
  if #keys > 0 then
    redis.call('HDEL', prefix .. 'values:' .. collection, unpack(keys))
    removed = removed + redis.call('ZREM', prefix .. 'until:' .. collection, unpack(keys))
  end
end
return removed

--- count
local count = redis.call('INCR', prefix .. 'count:' .. ARGV[1])
if count == 1 then redis.call('PEXPIRE', prefix .. 'count:' .. ARGV[1], milliseconds(ARGV[2])) end
return count

--- signal
signal(ARGV[1])
