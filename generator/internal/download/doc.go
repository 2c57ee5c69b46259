// Package download fetches a spec and the files that it refers to, for init. No
// other part of the generator uses the network to read a spec.
//
// The files stay in memory, under paths that mirror their URLs: the spec at
// https://api.example/v1/docs has the path api.example/v1/docs.json, and its
// reference to pet.yaml reads api.example/v1/pet.yaml.
//
// A URL's password and query are sent, and appear in no path and no error.
package download
