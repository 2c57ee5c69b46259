// Package apiconst names the constants of the runtime's package api.
//
// Generated code says api.MergePatch and the lock says "merge_patch", never 2. Both
// get the name here, so a new constant or enum type needs no table of names.
package apiconst
