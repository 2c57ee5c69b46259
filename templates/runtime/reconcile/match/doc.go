// Package match pairs the elements of two versions of a list, such as the
// configured rules and those in state.
//
// Terraform pairs elements by index. After an insert at the front, that would
// give each rule the id of its neighbour:
//
//	configured      state                   by index    by content
//	{port = 22}     {port = 80,  id = 1}    id 1        new
//	{port = 80}     {port = 443, id = 2}    id 2        id 1
//	{port = 443}                            new         id 2
//
// The two lists are called "ours" and "theirs". Ours is the one nearer to the
// user, and its elements may say less: a configuration lacks what the server
// fills in. So an element of ours fits one of theirs that has all of its values,
// and perhaps more.
//
// A caller makes a [Pairs] and applies rules to it, the surest first. Each rule
// works on the elements that are still unpaired:
//
//	pairs := match.New(list, ours, theirs)
//	pairs.ByKeyAndContent(facts)
//	pairs.BySimilarity(match.Inputs(facts))
//	pairs.ByElimination()
//
// Rules compare elements by their leaves, the scalars in them at any depth. A
// [Comparison] says which leaves count and how strictly they are compared. Most
// take the facts of package record, which say how the server respells values.
//
// These words and fields recur:
//
//   - The echo is what a read returned right after a write. To respell a value is to return it in another form
//     with the same meaning, as "www" for "WWW".
//   - Partner[i] is the index in Theirs for Ours[i], or [None]. Taken marks those of Theirs that are paired or set
//     aside. Exclude keeps some of Ours from every rule, until it is called again.
//   - ByContent pairs the elements that fit, and ByKey does so only for those that set some compared value. BySimilarity
//     pairs those that share the most, and ByElimination what is left, in order.
//   - [Inputs] compares what a user can set, [IDs] the Stable outputs, and [Words] the inputs word by word.
//   - A normalizer, such as byFacts, gives the texts by which a scalar is compared. byFacts gives a written value and
//     its echo the same one.
//   - A list's Match names the attributes that identify an element, its key. Its NaturalKey names one that only
//     probably does, so an element whose natural key is edited may still be the same element.
//   - An AddedItem fact holds the [Fingerprint] of an element that the server added: its value without outputs or
//     order. Facts.AnyAt says whether any fact is about a place, which saves work where none is.
//   - at is a value's place, and at.Node the schema there. at.Step.Kind is the kind of what holds the value, so Object
//     means an attribute. A node is nested if it is an object or a collection of objects.
//   - An output is set only by the server, and a Stable one never changes. No update takes a create-only value.
//   - An attribute with Ref refers to another object, by its id or its name. A rewritten one comes back in a
//     form that is unrelated to what was sent.
//   - A JSON attribute is a string that holds JSON. JSON text is JSON that a user wrote in an ordinary string. The Enter
//     methods of a place parse them, and what is inside has the kind Any.
//   - Null, "", 0, false and an empty collection are empty.
package match
