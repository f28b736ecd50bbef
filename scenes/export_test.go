package scenes

// For the benchmarks, which play from outside the package.
var (
	ReadAhead  = readAhead
	SampleHost = sampleHost
)
