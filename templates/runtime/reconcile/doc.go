// Package reconcile decides what a plan shows, what a write sends and what state
// holds. It is pure: values in, values out, with no HTTP and no framework.
//
// Comparing state with the server alone forces a choice between false diffs,
// when the server respells a value, and hidden drift, when the old value is
// kept. So a third thing is compared: the echo, which is what the server made of
// the last write. A [Record] remembers how the echo differed from what was
// written, and which attributes the configuration set.
//
//	NewPlan       config, prior state, record  -> the planned value
//	Plan.*Body    the plan, a fresh read       -> request bodies
//	Plan.Settle   the plan, the echo           -> state and a new record
//	Refresh       prior state, record, a read  -> state
package reconcile
