// Package flat reads the spec's schemas for one value side by side, unmerged.
//
// Samples and the mock use it in place of inference's normal form, so that a
// mistake made there is not repeated in what tests it.
package flat
