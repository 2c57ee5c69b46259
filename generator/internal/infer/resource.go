package infer

import (
	"cmp"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/identity"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/operations"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

func (in inference) resource(cfg *config.Resource) (*model.Resource, []error, error) {
	cfg = withElementsSpelledOut(cfg)
	ops, err := operations.Resource(in.doc, cfg)
	if err != nil {
		return nil, nil, err
	}
	var reasons model.Reasons
	options := fields.Options{Managed: true, ReadsNothing: ops.ReadsNothing, UpdateInput: ops.UpdateInput, OnChange: cfg.OnChange}
	if ops.Update != nil {
		options.Style, options.UpdateResponse, options.Updated = ops.Update.API.Style, protocol.Objects(ops.Update.Response), ops.Update.Object
	}
	if name := ops.Name; name != nil && name.IsFollowed && name.IsServers {
		options.ServerNamed = name.Wire
	}
	options.Collections = fields.CollectionsOf(in.doc.Calls(), ops.Read.Spec.Path)
	if ignores, because := ignoresUnset(cfg, ops.Bodies); ignores {
		options.IgnoreUnset = true
		reasons.Explain("leaves unset attributes alone", because, "unset: clear")
	} else {
		reasons.Explain("clears unset attributes", because, "unset: ignore")
	}
	object, err := fieldsOf(ops, options, "")
	if err != nil {
		return nil, nil, err
	}
	if ops.Create.IsUndescribed() && !ops.Bodies[fields.CreateRequest].HasProperties() {
		object = object.WithWholeBody()
	}
	id, idErr := identity.Resource(ops, withShownOnce(object, ops.Create), in.connection.usual, cfg.Lock)
	requests, needs, ofOperations := in.connection.routed(ops, id)
	reasons.Append(ofOperations...)

	resource := &model.Resource{SpecCalls: map[string]string{}, Doubts: id.Doubts, API: api.Resource{
		Create: requests[ops.Create], Read: requests[ops.Read], Update: requests[ops.Update], Delete: requests[ops.Delete],
		List: requests[ops.List], Identity: id.ImportID, Scope: id.Scope, Lock: cfg.Lock, IgnoreUnset: options.IgnoreUnset,
		TimeoutsBlock: cfg.Timeouts == config.TimeoutsBlock,
	}}
	for _, op := range id.FieldUpdates {
		resource.API.AttributeUpdates = append(resource.API.AttributeUpdates, requests[op])
	}
	for _, u := range id.ElementUpdates {
		resource.API.ElementUpdates = append(resource.API.ElementUpdates, api.ElementUpdate{Path: u.Field.Path, Add: requests[u.Add], Remove: requests[u.Remove]})
	}
	for _, lookup := range id.Lookups {
		lookup.API.By = requests[lookup.Operation]
		resource.API.Lookups = append(resource.API.Lookups, lookup.API)
	}
	for _, op := range id.Operations(ops) {
		request := requests[op]
		// Of two calls that differ only in a tag, the first counts.
		if resource.SpecCalls[request.Call] = cmp.Or(resource.SpecCalls[request.Call], op.Spec.String()); op.Poll != nil {
			resource.SpecCalls[request.Wait.Call] = op.Poll.Spec.String()
		}
	}
	if id.NotListed != "" {
		resource.API.List = api.Operation{}
		reasons.Explain("not found by terraform query", ops.List.Spec.String()+" does not tell an object's "+id.NotListed, model.Override(id.NotListed, "read: PATH"))
	}
	upserts, why := isUpsert(ops)
	resource.API.Create.Upsert = upserts
	resource.API.Create.AllowsExisting = cfg.Create.Upsert != nil && !upserts
	resource.IsSingleton = len(id.ImportID) == 0 || existsAnyway(resource.API) || isOnlyPatched(resource.API)
	if ops.HasNoRead {
		resource.API.Read, resource.API.StaysReadable = api.Operation{}, true
		reasons.Explain("is never read", model.Configured, "read: CALL")
	} else if stays, because := staysReadable(cfg, resource.API); stays {
		resource.API.StaysReadable = true
		if ops.Delete != nil {
			reasons.Explain("destroy does not wait for it to go", because, "stays_readable: false")
		}
	}
	if !upserts {
		resource.API.Create.Upsert, why = mayAdopt(ops, id, resource.API)
	}
	if resource.API.Create.Upsert {
		reasons.Explain("reads before it creates", why, "create: {upsert: false}")
	}
	if len(cfg.Import) > 0 {
		reasons.Explain("imported by "+strings.Join(cfg.Import, " or "), model.Configured, "")
	}
	if resource.API.TimeoutsBlock {
		reasons.Explain("timeouts is a block", model.Configured, "timeouts: attribute")
	}
	whole := describe(ops)
	whole.TakesBlocks = true
	whole.SettingFor = in.settingFor(func(a *model.Attribute) bool { return isParentParameter(resource, a) })
	whole.Reasons, whole.ID, whole.IDAt = reasons, cfg.ID, cfg.At("id")
	if ops.Delete == nil && !resource.API.IsOnlyElements() {
		whole.Description = strings.TrimSpace(whole.Description + "\n\nDestroying the resource only removes it from the state. The object is not deleted.")
	}
	if resource.API.Read.Field != "" && ops.Read.Object.Property(resource.API.Read.Field).Is(normal.Array) {
		whole.Description = strings.TrimSpace(whole.Description + "\n\nThis resource manages the whole collection. Creating it removes the elements that the configuration lacks. " +
			"To keep them, import it first.")
	}
	if ops.HasNoRead {
		whole.Description = strings.TrimSpace(whole.Description + "\n\nThe API cannot read this object. A change or a removal outside Terraform does not show in a plan, " +
			"an import is not checked, and creating the resource takes over an object that exists already.")
	}
	block, unmatched, err := blockOf(ops, id, idErr, whole)
	resource.Block, resource.Needs = block, needs
	if err == nil {
		resource.API.Import, err = importFormats(cfg, resource)
	}
	if cfg.OnChange != "" && err == nil && !hasCreateOnlyInput(block.Root) {
		unmatched = append(unmatched, cfg.At("on_change").NoEffect("on_change has no effect, because an update takes every input").WithFix("remove it"))
	}
	if i := slices.IndexFunc(id.ImportID, id.IsOutput); i >= 0 && upserts && cfg.Create.Upsert != nil {
		unmatched = append(unmatched, cfg.Create.At("upsert").NoEffect("upsert has no effect, because the server makes %s, so nothing can be read before the create", id.ImportID[i]).
			WithFix("remove it, or read the object by what users give, with `identity` or `match`"))
	}
	return resource, unmatched, err
}

func hasCreateOnlyInput(root *model.Attribute) (has bool) {
	root.Walk(func(_ string, a *model.Attribute) { has = has || a.Traits.OnChange != api.Update && !a.Traits.Local })
	return has
}

// ignoresUnset reports whether to leave alone what a configuration does not
// mention, and why. Where the spec does not tell inputs from outputs, clearing an
// unset field could wipe something that the server or another writer has set.
func ignoresUnset(cfg *config.Resource, bodies fields.Bodies) (ignores bool, because string) {
	create, read := bodies[fields.CreateRequest], bodies[fields.ReadResponse]
	differs := func(name string) bool {
		return !create.Properties[name].SharedWith(read.Properties[name]) || create.Property(name).ReadOnly
	}
	switch {
	case cfg.Unset != "":
		return cfg.Unset == config.UnsetIgnore, model.Configured
	case create.Kubernetes.Kind != "":
		return true, "Kubernetes objects have several writers"
	case !create.HasProperties():
		return false, "it has no inputs"
	case len(create.Properties) != len(read.Properties) || slices.ContainsFunc(create.Names(), differs):
		return false, "the spec tells inputs from outputs"
	}
	return true, "one schema serves both directions, with no readOnly marks"
}

// staysReadable reports whether reads will still find the object after its delete,
// and why. Waiting for such an object to go would hang until the timeout.
func staysReadable(cfg *config.Resource, r api.Resource) (stays bool, because string) {
	if cfg.StaysReadable != nil {
		return *cfg.StaysReadable, model.Configured
	}
	if wait := r.Delete.Wait; wait != nil && wait.Call == "" && !wait.Location {
		return true, "the delete's wait says which of its statuses means deleted"
	}
	return existsAnyway(r), "it has no id of its own, so a delete only resets it"
}

// existsAnyway reports whether an object is there before its create and after its delete.
// An upsert is not: it is addressed by a name that the user picks.
func existsAnyway(r api.Resource) bool { return !hasOwnID(r) && !r.Create.Upsert }

// isOnlyPatched reports whether a resource holds the settings of an object that it neither makes nor deletes, as PATCH /orgs/{org} does.
func isOnlyPatched(r api.Resource) bool {
	return strings.HasPrefix(r.Create.Call, http.MethodPatch) && r.Create.Call == r.Update.Call && !r.Delete.Exists() && !r.Create.Upsert
}

// hasOwnID reports whether the object has more of an address than its parents give it.
func hasOwnID(r api.Resource) bool {
	lastSegment := path.Base(r.Read.Call)
	return len(api.Placeholders(lastSegment)) > 0 || len(r.Read.Match) > 0 || slices.ContainsFunc(r.Identity, func(attribute string) bool {
		return !slices.Contains(api.Placeholders(r.Create.Call), attribute)
	})
}

// withShownOnce adds the secrets that only the response to create holds, such as
// the root_password beside a new server. Without an attribute they would be lost.
func withShownOnce(object *fields.Object, create *operations.Operation) *fields.Object {
	for _, at := range slices.Compact([]string{"", create.API.Unwrap}) {
		holder := protocol.Objects(create.Response.At(at))
		for _, wire := range holder.Names() {
			hasIt := func(f *fields.Field) bool { return cmp.Or(f.Traits.Wire, f.Name) == wire }
			if schema := holder.Property(wire); schema.Is(normal.String) && convention.IsSecret(wire) && !slices.ContainsFunc(object.Fields, hasIt) {
				object, _ = object.WithCreated(naming.TopLevel(wire), value.JoinPath(append(value.SplitPath(at), wire)...), schema)
			}
		}
	}
	return object
}
