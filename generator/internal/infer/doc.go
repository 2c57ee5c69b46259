// Package infer makes the model of a provider from a spec and its configuration.
//
// For each block it loads the operations, finds the object in their bodies
// (package protocol), compares those schemas to make the attributes (package
// tree, over package normal), and then binds each parameter to an attribute.
// Every decision leaves its reason in the model.
package infer
