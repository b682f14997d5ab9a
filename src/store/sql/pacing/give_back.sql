-- Takes one read ($1 connected, $2 purpose) off the latest day that has any.
UPDATE closeout.reads SET count = count - 1
WHERE connected = $1 AND purpose = $2 AND count > 0
  AND day = (SELECT max(day) FROM closeout.reads WHERE connected = $1 AND purpose = $2 AND count > 0);
