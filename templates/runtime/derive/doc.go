// Package derive works out the attributes whose values come from templates over others.
//
//	id           "{org}:{name}"   "acme:web", and unknown while org is
//	use_allowed  "{allowed_ips}"  true if that list has elements, since it is a boolean
//
// One that requests hold goes into the configuration before that is planned, so it shows drift
// like any input. Any other is put into the plan and the state afterwards.
//
// A template can also be read backwards. That takes an import ID apart, and
// completes the state of a hand-written provider, which may have a part only in its id.
//
// A node is the schema of one attribute, and its From holds its templates. It IsDerivedInput if requests hold its value.
// Its Convert gives a text the attribute's type, or null if it cannot have it. A template's Paths are the attributes that
// it names, and Fill puts their texts in. Null, "", 0, false and an empty collection are empty.
package derive
