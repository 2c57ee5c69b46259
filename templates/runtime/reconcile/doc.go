// Package reconcile and those below it decide what a plan shows, what a write
// sends and what state holds. They are pure: values in and values out, with no
// HTTP and no framework. This package has only the tests that span them all, and
// its example follows one object through its life.
//
// Comparing state with the server alone forces a choice between false diffs,
// when the server normalizes a value, and hidden drift, when the old value is
// kept. So a third thing is compared: the echo, which is what a read returned
// right after the last write. Terraform's private state remembers how the echo
// differed from what was written.
//
// Terraform's steps each have a package:
//
//	validate  config                      -> errors
//	plan      config, prior state, record -> the planned state
//	request   the plan, a fresh read      -> request bodies
//	newstate  the plan, the echo          -> state and a new record
//	refresh   prior state, record, a read -> state
//
// They share three more:
//
//	record    what private state holds
//	match     which elements of two lists are the same element
//	same      when two different values may mean the same
package reconcile
