// Package runtime runs a generated provider. Generated code only declares
// schemas, operations and tables of traits; this package joins them to the
// Terraform framework, and holds the small API for hand-written code: [Provider],
// [Extensions], [Hooks], [Operation] and [Client].
//
// Of the packages below it, that API has all of value, and the types Request and
// Hook of upgrade. The rest may change with any release.
//
// These words recur:
//
//   - The table is a resource's list of api.Attribute: the traits that a Terraform schema cannot hold. To
//     compile a resource is to join the two into a tree of nodes, its shape.
//   - managed, dataSource, ephemeralResource, listResource and invoker are what the framework calls. Each has
//     its generated declaration in def, and a caller, which holds the client. They convert values and report
//     errors, and leave the work to packages lifecycle and unmanaged.
//   - valueOf and stateOf convert a resource's value from Terraform and back. load and store do that for state
//     together with the record, which is what private state remembers of the last write.
//   - The identity is the attributes that say which object is meant.
//   - A setting is an argument of the provider block. A shared parameter is a setting, such as account_id, that
//     fills the attribute of the same name in each resource that does not set it. Such an attribute is
//     FromProvider.
//   - A derived attribute gets its value from a template over others, as an id may from "{org}:{name}".
//   - A notice is a warning or an error about one attribute.
//   - The conventions are the word lists by which the provider judges replies.
//   - derive.Inputs fills in the derived attributes that requests hold, before planning, and derive.Outputs the others.
//   - block.Unwrap turns Terraform's list of one block into the object that planning knows, and block.Wrap undoes that.
//   - upload.Hash puts each file's hash in the configuration, in place of its content.
//   - An Operation's objects is the lifecycle.Resource that makes its calls.
//   - A lookup is a call that finds a part of the identity, such as a repository's name by its id.
//   - [Embedded] is the generated part of a provider, and wholeProvider joins it with the hand-written [Extensions].
//   - A Local attribute, such as timeouts, is in no request body.
//   - Undecodable gathers the attributes for which the API returned another type, for a warning.
package runtime
