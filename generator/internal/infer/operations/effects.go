package operations

import (
	"net/http"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

// Role is what an operation does for its block, as messages name it.
type Role string

// The roles.
const (
	RoleCreate      Role = "create"
	RoleRead        Role = "read"
	RoleUpdate      Role = "update"
	RoleDelete      Role = "delete"
	RoleQuery       Role = "a resource's list"
	RoleFieldUpdate Role = "an attribute's update"
	RoleElement     Role = "an attribute's add or remove"
	RoleStep        Role = "a call before or after a write"
	RolePart        Role = "a call after a read"
	RoleFind        Role = "an attribute's lookup"
	RoleLookup      Role = "a data source's read"
	RoleList        Role = "a data source's list"
	RoleOpen        Role = "open"
	RoleClose       Role = "close"
	RoleInvoke      Role = "invoke"
)

// keyRoles lists the roles in which the runtime uses each key of an operation. A key
// that is not here has an effect in every role.
var keyRoles = map[string]struct {
	roles []Role
	fix   string
}{
	"wrap":   {[]Role{RoleCreate, RoleUpdate, RoleOpen, RoleInvoke}, "spell the request out with `body`"},
	"unwrap": {[]Role{RoleCreate, RoleRead, RoleUpdate, RoleQuery, RoleFieldUpdate, RolePart, RoleFind, RoleLookup, RoleList, RoleOpen}, "remove it; no object is taken from this response"},
	"match":  {[]Role{RoleRead, RoleLookup, RoleList}, "move it to read"},
	"into":   {[]Role{RoleRead, RolePart, RoleLookup}, "move it to a read"},
	"before": {[]Role{RoleCreate, RoleUpdate, RoleDelete, RoleFieldUpdate, RoleElement}, "move it to a resource's write"},
	"after":  {[]Role{RoleCreate, RoleRead, RoleUpdate, RoleDelete, RoleFieldUpdate, RoleElement, RoleLookup}, "move it to a read, or to a resource's write"},
	"paging": {[]Role{RolePart, RoleFind, RoleRead, RoleQuery, RoleLookup, RoleList}, "move it to a list"},
	"style":  {[]Role{RoleUpdate}, "move it to the resource's update"},
	"mask":   {[]Role{RoleUpdate, RoleFieldUpdate}, "move it to an update"},
	"upsert": {[]Role{RoleCreate}, "move it to a resource's create"},
	"taken":  {[]Role{RoleCreate}, "move it to a resource's create"},
	"wait":   {[]Role{RoleCreate, RoleUpdate, RoleDelete, RoleFieldUpdate, RoleElement, RoleStep, RoleOpen, RoleInvoke}, "move it to the write that starts the work"},
}

// Ineffective returns an error for each key of the operation that the runtime
// would not use. bound is the operation as the runtime gets it.
func (op *Operation) Ineffective(bound api.Operation) []error {
	errs := slices.Clone(op.problems)
	for _, key := range config.Keys(op.Config) {
		if usage, ok := keyRoles[key]; ok && !slices.Contains(usage.roles, op.Role) {
			errs = append(errs, op.Config.At(key).NoEffect("%s has no effect on %s", key, op.Role).WithFix("%s", usage.fix))
		} else if because, fix := op.obstacleTo(key, bound); because != "" {
			errs = append(errs, op.Config.At(key).NoEffect("%s has no effect on %s, because %s", key, op.Spec, because).WithFix("%s", fix))
		}
	}
	return errs
}

// obstacleTo says why a key that suits the operation's role has no effect all the same, or "".
func (op *Operation) obstacleTo(key string, bound api.Operation) (because, fix string) {
	isGet := op.Spec.Method == http.MethodGet
	sendsObject := op.Role == RoleCreate || op.Role == RoleUpdate || op.Role == RoleOpen && !isGet || op.Role == RoleInvoke && op.Request != nil
	isBarePatch := bound.Style == api.JSONPatch && bound.Wrap == ""
	switch {
	case key == "media" && !sendsObject && bound.Body == "":
		return "it sends no body", "remove it, or set Accept under `headers`"
	case key == "wrap" && op.Request == nil:
		return "the spec gives it no request", "remove it, or describe the request in an overlay"
	case key == "wrap" && isBarePatch && trimTop(op.Config.Wrap) != "":
		return "its request has no list of operations at that path", "remove it, or give the wire path of the list"
	case key == "body" && isBarePatch:
		return "its whole request is a JSON Patch", "remove it, or say with `wrap` where the request holds the patch"
	case key == "into" && op.IsList, key == "after" && op.IsList && op.Role == RoleLookup:
		return "it picks the object out of a list", "remove it, or `match`"
	case key == "paging" && (!op.IsList && bound.Paging == nil || bound.OneField):
		return "it reads one object", "remove it, or add `match` to pick the object out of a list"
	case key == "idempotency_key" && isGet:
		return "a GET is safe to repeat anyway", "remove it"
	case key == "taken" && slices.ContainsFunc(op.Config.Taken, func(status int) bool { return status/100 != 2 }):
		return "only a success can put an object into state", "list statuses such as 200"
	case key == "gone":
		return op.obstacleToGone(bound)
	}
	return "", ""
}

func (op *Operation) obstacleToGone(bound api.Operation) (because, fix string) {
	switch op.Role {
	case RoleRead, RoleDelete, RoleClose, RolePart, RoleStep, RoleFind:
	case RoleQuery, RoleLookup, RoleList:
		if len(bound.Gone) > 0 {
			return "every failure of it is an error", "keep only conditions, which leave deleted objects out"
		}
	default:
		if bound.Wait == nil {
			return "it does not wait", "move it to read or delete"
		}
	}
	return "", ""
}

// refuse records that the key at pos has no effect.
func (op *Operation) refuse(pos config.Pos, fix, format string, args ...any) {
	op.problems = append(op.problems, pos.NoEffect(format, args...).WithFix("%s", fix))
}

// checkPath reports a wire path in the response of an operation that is misspelled.
func (op *Operation) checkPath(pos config.Pos, of *spec.Operation, response *normal.Schema, path string) {
	if meant := op.meantPath(of, response, path); meant != "" {
		op.problems = append(op.problems, withPathFix(pos.NoEffect("the response of %s has no %q", of, path), meant))
	}
}

// meantPath returns the wire path of which one that a response lacks is a misspelling, or "".
// Any other path that it lacks is taken on the author's word, and explain says so.
func (op *Operation) meantPath(of *spec.Operation, response *normal.Schema, path string) string {
	if mayHold(response, path) {
		return ""
	}
	response = protocol.Objects(response)
	if meant := fields.Respelled(path, response); meant != "" {
		return meant
	}
	// A path that starts at the object, and not at the top, is as common a mistake.
	if inside := protocol.Unwrap(response, nil) + "." + path; response.Listed(inside) != nil && inside[0] != '.' {
		return inside
	}
	op.Contradict("the response of "+of.String()+" has "+path, "its schema lacks that")
	return ""
}

// mayHold reports whether a response has a wire path, or is not described.
func mayHold(response *normal.Schema, path string) bool {
	response = protocol.Objects(response)
	return !response.HasProperties() || response.At(path) != nil
}

func withPathFix(err *fault.Error, meant string) error {
	return err.WithFix("did you mean %q? The path starts at the top of the response. If the API has both, add the field with an overlay", meant)
}
