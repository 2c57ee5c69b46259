// Package bench measures providergen and its providers, each beside a baseline
// in the same run, so that the ratio means the same on any machine.
//
// The benchmarks have the build tag bench, and make bench runs them. They make
// their own input unless SPECS names a folder of vendors' specs. The one test checks
// what comes of the specs that BenchmarkShapes times.
package bench
