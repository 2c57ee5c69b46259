package unmanaged

import (
	"context"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Found is an existing object.
type Found struct {
	// Identity holds the parts of its import ID.
	Identity []string
	// Name is what terraform query shows for it.
	Name string
}

// Search lists a resource's objects. Config holds the list's arguments.
func (r Request) Search(ctx context.Context, resource api.Resource) ([]Found, error) {
	items, err := r.Client.List(ctx, r.call("list", withGoneIf(resource.List, resource.Read)))
	found := make([]Found, len(items))
	for i, item := range items {
		object := r.Root.Decode(item)
		for _, path := range resource.Identity {
			// A parent's id may be only among the list's arguments. Items often hold it too, but
			// Decode leaves out a path parameter, so the last resort is the item as the API sent it.
			part := object.At(path).Or(r.Config.At(path)).Or(item.At(path))
			found[i].Identity = append(found[i].Identity, part.Text())
		}
		found[i].Name = r.displayName(object, resource.ImportID(found[i].Identity))
	}
	return found, err
}

// displayName returns an object's value for the first of the conventions' DisplayNames, such as name or title, that it has and that is no secret.
func (r Request) displayName(object value.Value, fallback string) string {
	for _, path := range r.Root.Conventions.DisplayNames {
		if name := object.At(path).Text(); name != "" && !r.Root.Find(path).Sensitive {
			return name
		}
	}
	return fallback
}
