-- After a 429: halves the rate for a while, once for each burst of them.
UPDATE closeout.pacing
SET slowdown = CASE WHEN slowed_until < closeout.now() THEN 2 ELSE least(slowdown * 2, 8) END,
    slowed_until = closeout.now() + interval '10 s'
WHERE slowed_until < closeout.now() + interval '9 s';
