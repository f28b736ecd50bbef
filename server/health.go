package server

import (
	"context"
	"errors"
	"time"
)

// healthMemory is how long a failed write counts against a server, and how old its last
// heartbeat may be.
const healthMemory = 15 * time.Second

// checkHealth says why a load balancer should pass this replica over. The heartbeat
// stands for its writes, so that asking costs no write.
func (s *Server) checkHealth(ctx context.Context) error {
	if err := s.db.Read(ctx).Query(`SELECT id FROM realm`).Scan(new(int)); err != nil {
		return errors.New("the database is not answering")
	}
	wrote := s.wrote.Load()
	if wrote == nil || time.Since(*wrote) > healthMemory || s.db.FaultedWithin(healthMemory) {
		return errors.New("the database is not taking writes")
	}
	return nil
}
