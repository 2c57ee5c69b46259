// Package normal reduces a spec's schema to one kind, with allOf merged and
// unions resolved, so that inference has few cases to tell apart.
//
// For example, allOf [{properties: {id}}, {oneOf: [Cat, Dog]}] becomes one Object
// with id and the properties of both, whose Members are Cat and Dog, each with id.
//
// It works one level at a time: a property or an element is reduced when it is
// first asked for. So cycles cost nothing, and neither do parts left unread.
package normal
