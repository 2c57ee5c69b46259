// Package block converts between Terraform's blocks and the values that planning knows.
//
// To Terraform, a block is a list or a set of objects, which is empty when it is not there.
// Planning sees the same object or list as for a nested attribute:
//
//	configuration        Terraform's value  planning's value
//	s3 { bucket = "b" }  [{bucket: "b"}]    {bucket: "b"}, if it stands for one object
//	no s3 block          []                 null
//	two rule blocks      a set of two       a list of two, whose order means nothing
//
// Terraform orders a set as it likes, while the private record knows a list's elements by
// their index. So a stored set is always put in one order, by [Sorted].
//
// A node is the schema of one value, as planning sees it, so a set block has the kind List. Its Block says which
// kind of block it is, if any: a SingleBlock is an object to Terraform too. OneElement means that a list or a set
// block stands for one object, and Needed that the block must be there. An output is no real block, and only has
// a block's type. Contains tests a node and all that is in it.
//
// Origins are the record's notes of where each value came from, such as the configuration. They go by an
// element's index, and by the API's name for an attribute (Wire). A record.Prior is a part of state together with its origins.
package block
