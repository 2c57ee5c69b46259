// Package provider has a hook of each kind that surrounds or replaces an operation.
package provider

import (
	"context"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/providergen/providergen/templates/runtime"
	"github.com/providergen/providergen/templates/runtime/value"
)

// New returns the provider.
func New(version string) provider.Provider {
	return Generated.New(version, runtime.Extensions{Hooks: map[string]runtime.Hooks{"note": {
		Create: createNote, Read: readNote, Update: updateNote, Delete: deleteNote, Import: importNote,
		Request: sendTitle, Plan: warnOfCopy,
		Attributes: map[string]runtime.AttributeHooks{
			"text":  {Same: func(ours, theirs runtime.Value) bool { return strings.TrimRight(ours.Text(), "!") == strings.TrimRight(theirs.Text(), "!") }},
			"color": {ToAPI: fromHex, FromAPI: toHex},
		},
	}, "memo": {Create: addHeading, Read: addHeading, Update: addHeading}}})
}

// addHeading fills an output that the API does not have.
func addHeading(ctx context.Context, o *runtime.Operation) error {
	err := o.Run(ctx)
	if err == nil && !o.State.IsNull() {
		o.State = o.State.With("heading", value.String(strings.ToUpper(o.State.At("title").Text())))
	}
	return err
}

// createNote copies a template, in place of the generated create.
func createNote(ctx context.Context, o *runtime.Operation) error {
	if o.Plan.At("template").IsNull() {
		return o.Run(ctx)
	}
	made, err := o.Call(ctx, "POST /templates/{template}", value.Null.With("title", o.Plan.At("title")))
	if err != nil {
		return fmt.Errorf("copying with %s: %w", o.Config.At("passphrase").Text(), err)
	}
	o.State = value.Null.With("id", made.At("id"))
	return nil
}

// readNote takes a note in the trash to be gone.
func readNote(ctx context.Context, o *runtime.Operation) error {
	if err := o.Run(ctx); err != nil {
		return err
	}
	if o.State.At("revision").Text() == "trash" {
		o.State = value.Null
	}
	return nil
}

// updateNote publishes what the generated update has written.
func updateNote(ctx context.Context, o *runtime.Operation) error {
	if err := o.Run(ctx); err != nil {
		return err
	}
	_, err := o.Call(ctx, "POST /notes/{id}/publish", value.Null)
	return err
}

func deleteNote(ctx context.Context, o *runtime.Operation) error {
	if o.State.At("keep").Equal(value.Bool(true)) {
		return nil
	}
	return o.Run(ctx)
}

func importNote(ctx context.Context, o *runtime.Operation) error {
	o.ImportID = strings.TrimPrefix(o.ImportID, "https://example.com/notes/")
	return o.Run(ctx)
}

func sendTitle(_ string, request *http.Request) error {
	request.Header.Set("X-Title", runtime.OperationOf(request.Context()).Plan.At("title").Text())
	return nil
}

func warnOfCopy(ctx context.Context, _ resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	if o := runtime.OperationOf(ctx); o.State.IsNull() && !o.Config.At("template").IsNull() && o.Client != nil {
		resp.Diagnostics.AddWarning("The note is a copy", "It is made from "+o.Plan.At("template").Text()+".")
	}
}

func fromHex(v runtime.Value) runtime.Value {
	number, _ := strconv.ParseInt(strings.TrimPrefix(v.Text(), "#"), 16, 64)
	return value.Int(number)
}

func toHex(v runtime.Value) runtime.Value {
	number, err := strconv.Atoi(v.Text())
	if err != nil {
		return value.Null
	}
	return value.String(fmt.Sprintf("#%06x", number))
}
