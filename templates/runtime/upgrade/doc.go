// Package upgrade brings stored state up to today's schema.
//
// A resource's history is a flat list of small steps, so state of any age takes
// the same way: every step that it has not seen yet. The steps are pure
// functions over value trees. None loses a value silently: a removal is
// reported, and a value that does not convert goes to the author's hook or fails.
//
// For example, with the steps
//
//	{Version: 1, Do: api.Rename, Names: {"size": "gigabytes"}}
//	{Version: 2, Do: api.ToString, Path: "mounts.*.port"}
//
// the state {size: 5, mounts: [{port: 80}]} of version 0 becomes
// {gigabytes: 5, mounts: [{port: "80"}]}. State of version 1 takes only the second step.
//
// Most steps say in their name what they do. These need more:
//
//   - EmptyToNull turns "", 0, false and an empty collection into null, since SDKv2 stores those for "not set".
//   - Mirror gives the attribute the value of its sibling, the step's Field.
//   - Reread takes out an output that the next refresh brings back.
//   - Supply asks the hook for an identity attribute that older state lacks.
//   - Unwrap turns a list of at most one element into that element, and Wrap undoes that.
//   - ToMap keys a list of objects by the step's Field, and ToList undoes that.
//   - ByHand has no conversion, and so always asks the hook.
//
// In a path, * (value.Any) stands for every key or element.
package upgrade
