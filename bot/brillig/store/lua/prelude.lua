-- Comes before every script. KEYS[1] is a prefix that ends in a hash tag, so all keys made
-- from it lie in one Cluster slot.
local prefix = KEYS[1]
local clock = redis.call('TIME')
local now = clock[1] + clock[2] / 1e6

local function exact(number) return string.format('%.6f', number) end
local function milliseconds(seconds) return string.format('%.0f', math.ceil(seconds * 1000)) end
local function signal(topic) redis.call('PUBLISH', string.match(prefix, '^[^:]*') .. ':signals', topic) end

local function note_change(conversation)
  -- Positions follow the clock, so that they keep rising after a failover.
  local latest = redis.call('ZRANGE', prefix .. 'changes', -1, -1, 'WITHSCORES')[2] or 0
  local position = math.max(latest + 1, clock[1] * 1e6 + clock[2])
  redis.call('ZADD', prefix .. 'changes', string.format('%.0f', position), conversation)
end

-- A key's jobs are a stream; `due` holds the keys, by when their first job is due.
local function lane(queue, key) return prefix .. 'jobs:' .. queue .. ' ' .. key end

local function add_job(queue, key, payload, due)
  redis.call('XADD', lane(queue, key), '*', 'payload', payload)
  redis.call('ZADD', prefix .. 'due:' .. queue, 'NX', tonumber(due) > 0 and due or exact(now), key)
  redis.call('SADD', prefix .. 'queues', queue)
  signal(queue)
end

local function is_claimed(queue, key, entry, attempts)
  local first = redis.call('XRANGE', lane(queue, key), '-', '+', 'COUNT', 1)[1]
  return first and first[1] == entry
    and redis.call('HGET', prefix .. 'attempts:' .. queue, key) == attempts
end
