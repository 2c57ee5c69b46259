package unmanaged

import (
	"context"
	"fmt"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/upload"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Invoke makes an action's call and waits for its work. It tells progress how far that has come.
func (r Request) Invoke(ctx context.Context, action api.Action, progress func(message string)) error {
	config, files, err := upload.Read(r.Root, r.Config, value.Null)
	if err != nil {
		return err
	}
	call := r.call("invoke", action.Invoke)
	call.Files = files
	call.Progress = func(status string) { progress(fmt.Sprintf("Its status is %q", status)) }
	if !action.HasNoBody {
		call.Body = r.Root.Encode(config)
	}
	if action.Invoke.NeedsIfMatch {
		call.IfMatch = "*" // there is no read to take an ETag from
	}
	progress("Sending " + action.Invoke.Call)
	response, err := r.Client.Do(ctx, call)
	if client.MayHaveWorked(err) {
		return fmt.Errorf("%w\n\nThe action may have run all the same. Check that before you invoke it again", err)
	}
	if err != nil {
		return err
	}
	if r.Client.HasStartedJob(call, response) {
		progress("Waiting for it to finish")
	}
	return r.Client.Wait(ctx, call, response, nil)
}
