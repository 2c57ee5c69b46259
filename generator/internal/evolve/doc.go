// Package evolve compares a provider with its previous release, so that an author
// learns what a change does to users before they do.
//
// The lock, providergen.lock.json, describes a provider's schema and its behaviour.
// Comparing two locks gives the changes, each under a stable rule id, and the steps
// that upgrade stored state. Only locks are compared, so it makes no difference
// whether a new spec, a new override or a new generator caused a change.
//
// For example, an API turns a disk's size into a string, and the author sets
// `style: merge_patch` on its update. Two lines of the lock change:
//
//	before: "update": {"call": "PATCH /disks/{id}"}
//	        "size": {"type": "int64", "mode": "required"}
//	after:  "update": {"call": "PATCH /disks/{id}", "style": "merge_patch"}
//	        "size": {"type": "string", "mode": "required"}
//
// The generator calls, in this order:
//
//  1. [WithoutNewFields], which applies `new_fields: hold`. No field is new here.
//  2. [Snapshot], which describes the model as the lock "after".
//  3. [Lock.CompareAndInherit], which reports type-changed for size and
//     behaviour-changed for update.style. It gives the disk schema version 1, and the
//     step {"version": 1, "do": "to_string", "path": "size"}.
//  4. [Lock.WithHistory], which puts that step into a copy of the model, from which
//     it reaches the generated code.
//  5. [Lock.Accept], which refuses type-changed unless --allow-breaking names it.
//
// The schema is compared by a rule for each kind of change, starting in block.go,
// because each has its own effect on users. Behaviour is compared by one mechanism
// over the types of package api, in the files behaviour*.go.
package evolve
