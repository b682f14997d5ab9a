SELECT operation_id, subject FROM closeout.timeline WHERE operation_id = ANY ($1) AND kind = 'attempt';
