// Package upload reads the files that a configuration names.
//
// The rest of the runtime never sees a file. This package puts the file's hash into the
// configuration, as if the user had written it there:
//
//	logo_path = "a.png"   ->   logo_path = "a.png", logo_sha256 = "9f86..."
//
// The hash is then planned like any input, so an edit of the file is a change, and a
// move is none. The bytes travel beside the plan, to the request that holds the hash.
//
// The attribute that holds the hash has a File, which names the three from which
// users can give the file: its Path, its Content as text, or its bytes in Base64.
// A source is one configured file. Its attribute is the one of those three that is
// set, given is that one's value, and hash is the attribute that holds the hash.
package upload
