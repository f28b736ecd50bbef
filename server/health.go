package server

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"
)

// healthMemory is how long a failed write counts against a server, and how old its last
// heartbeat may be.
const healthMemory = 15 * time.Second

func (s *Server) serveHealth(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
	defer cancel()
	if err := s.checkHealth(ctx); err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	_, _ = io.WriteString(w, "ok\n")
}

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
