// Package attributes builds the tree of Terraform attributes, from an object's
// fields and the bindings of its identity. It decides each attribute's type,
// validators, default and sensitivity.
//
// Given GET /zones/{id}/records/{record_id}, and this schema for both directions,
//
//	required: [name]
//	properties:
//	  id:       {type: string, readOnly: true}
//	  name:     {type: string, maxLength: 255}
//	  ports:    {type: array, items: {type: integer}, uniqueItems: true}
//	  settings: {type: object}
//	  token:    {type: string}
//
// the attributes are
//
//	id        string, computed, and known during an update
//	name      string, required, of at most 255 characters
//	ports     set of int64, optional and computed
//	settings  JSON string, optional and computed
//	token     string, optional and computed, sensitive
//	zone_id   string, required, forces replacement
package attributes
