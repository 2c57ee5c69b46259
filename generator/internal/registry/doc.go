// Package registry writes the model as the manual that the Terraform Registry
// shows: pages in docs/ and the examples that they quote in examples/.
//
// An author adds to a page with a file of the same path under notes/, and takes
// over a page or an example by removing its generated line.
package registry
