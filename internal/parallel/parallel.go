// Package parallel shares numbered jobs, such as games of self-play, among the cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Each does the jobs from 0 to count-1, and hands their results to collect one at a
// time, in any order. A failure stops it. The error is that of the first job to have
// one, however many cores there are.
func Each[N ~int | ~int64, T any](count N, job func(N) (T, error), collect func(N, T)) (failure error) {
	var (
		taken    atomic.Int64
		workers  sync.WaitGroup
		mu       sync.Mutex
		failedAt = count
	)
	do := func(n N) (carryOn bool) {
		result, err := job(n)
		mu.Lock()
		defer mu.Unlock()
		if err == nil {
			collect(n, result)
		} else if n < failedAt {
			failedAt, failure = n, err
		}
		return failure == nil
	}
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for {
				if n := N(taken.Add(1) - 1); n >= count || !do(n) {
					return
				}
			}
		})
	}
	workers.Wait()
	return failure
}
