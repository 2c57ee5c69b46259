package lookup

import (
	"context"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// nameAttributes are those by which people know an object, the likeliest first.
var nameAttributes = []string{"display_name", "name", "title", "metadata.name", "username", "login", "slug"}

// Found is an existing object.
type Found struct {
	// Identity holds the parts of its import ID.
	Identity []string
	Name     string
}

// Search lists a resource's objects. The block's Config holds the list's arguments.
func (b Block) Search(ctx context.Context, resource api.Resource) ([]Found, error) {
	items, err := b.Client.List(ctx, b.call("list", resource.List))
	found := make([]Found, len(items))
	for i, item := range items {
		object := b.Root.Decode(item)
		for _, path := range resource.Identity {
			// Items often hold a path parameter too, which is not decoded since no write sends it.
			part := object.At(path).Or(b.Config.At(path)).Or(item.At(path))
			found[i].Identity = append(found[i].Identity, part.Text())
		}
		found[i].Name = b.name(object, strings.Join(found[i].Identity, "/"))
	}
	return found, err
}

func (b Block) name(object value.Value, fallback string) string {
	for _, path := range nameAttributes {
		if name := object.At(path).Text(); name != "" && !b.Root.Find(path).Sensitive {
			return name
		}
	}
	return fallback
}
