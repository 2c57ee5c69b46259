package hetzner

import (
	"errors"

	"github.com/providergen/providergen/templates/runtime/value"
)

func (a *API) handleAttachments() {
	a.Handle("POST /volumes/{id}/actions/attach", a.action(a.Volumes, "attach_volume", attachVolume))
	a.Handle("POST /volumes/{id}/actions/detach", a.action(a.Volumes, "detach_volume", detachVolume))
}

func attachVolume(volume, body value.Value) (value.Value, error) {
	if !volume.Field("server").IsNull() {
		return value.Null, errors.New("the volume is attached already")
	}
	return volume.With("server", body.Field("server")), nil
}

func detachVolume(volume, _ value.Value) (value.Value, error) {
	return volume.With("server", value.Null), nil
}
