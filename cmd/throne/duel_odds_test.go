package main

import (
	"runtime"
	"slices"
	"testing"
	"time"
)

// BenchmarkTwoCores times one core and two by turns, so that noise falls on both.
func BenchmarkTwoCores(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	secondsOn := func(cores int) float64 {
		runtime.GOMAXPROCS(cores)
		began := time.Now()
		if r := runCommand("", "duel", "odds", aurelianFile, bjornFile, "--games", "500000", "--seed", "1"); r.exit != exitOK {
			b.Fatal(r.err)
		}
		return time.Since(began).Seconds()
	}
	var ratios []float64
	for b.Loop() {
		ratios = append(ratios, secondsOn(1)/secondsOn(2))
	}
	slices.Sort(ratios)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ratios[len(ratios)/2], "times-one-core")
}
