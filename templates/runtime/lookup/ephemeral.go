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

// Open returns an ephemeral resource's result. That comes from the call's own reply, and not from a job that it starts.
func (l Lookup) Open(ctx context.Context, object api.Ephemeral) (value.Value, error) {
	call := l.call("create", object.Open)
	if strings.HasPrefix(object.Open.Call, http.MethodGet) {
		call.Kind = "read"
	} else {
		call.Body = l.Root.Encode(l.Config)
	}
	response, err := l.Client.Do(ctx, call)
	if err != nil {
		return value.Null, err
	}
	read, err := l.decode(object.Open, response)
	if err != nil {
		return value.Null, err
	}
	l.Config = fillComputed(l.Root, l.Config, read)
	if err := l.Client.Wait(ctx, l.call(call.Kind, object.Open), response, nil); err != nil {
		// Terraform does not close what failed to open.
		return value.Null, errors.Join(err, l.Close(ctx, object))
	}
	return l.Config, nil
}

// Close undoes Open. Config is Open's result.
func (l Lookup) Close(ctx context.Context, object api.Ephemeral) error {
	if !object.Close.Exists() {
		return nil
	}
	call := l.call("delete", object.Close)
	if object.Close.NeedsIfMatch {
		call.IfMatch = "*" // there is no read to take an ETag from
	}
	err := l.Client.ProveGone(ctx, call, api.Operation{}, func() error {
		_, err := l.Client.Do(ctx, call)
		return err
	})
	if errors.Is(err, client.ErrGone) {
		return nil
	}
	return err
}
