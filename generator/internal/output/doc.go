// Package output brings a folder in line with files that were rendered in memory.
//
// Compare works out the changes without making any, and refuses to overwrite
// what a person wrote. The result can be shown as a diff, or applied: all of it
// or none.
package output
