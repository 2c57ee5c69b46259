package lookup

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Open returns an ephemeral resource's result.
func (b Block) Open(ctx context.Context, object api.Ephemeral) (value.Value, error) {
	call := b.call("create", object.Open)
	if strings.HasPrefix(object.Open.Call, http.MethodGet) {
		call.Kind = "read"
	} else {
		call.Body = b.Root.Encode(b.Config)
	}
	response, err := b.Client.Do(ctx, call)
	if err != nil {
		return value.Null, err
	}
	read, err := b.decode(object.Open, response)
	if err != nil {
		return value.Null, err
	}
	b.Config = complete(b.Root, b.Config, read)
	if err := b.Client.Wait(ctx, b.call(call.Kind, object.Open), response, nil); err != nil {
		// Terraform does not close what failed to open.
		return value.Null, errors.Join(err, b.Close(ctx, object))
	}
	return b.Config, nil
}

// Close undoes Open. The block's Config is Open's result.
func (b Block) Close(ctx context.Context, object api.Ephemeral) error {
	if !object.Close.Exists() {
		return nil
	}
	if _, err := b.Client.Do(ctx, b.call("delete", object.Close)); err != nil && !client.IsGone(object.Close, err) {
		return err
	}
	return nil
}
