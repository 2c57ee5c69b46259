// Package provider is the Gitea provider. This file is all that is written by hand.
package provider

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/provider"

	"example.com/gitea/internal/runtime"
	"example.com/gitea/internal/runtime/value"
)

// New returns the provider.
func New(version string) provider.Provider {
	// A team's units are one string in Terraform: "[repo.code, repo.wiki]".
	units := func(v runtime.Value) []string {
		return slices.Sorted(strings.FieldsFuncSeq(v.String(), func(r rune) bool { return strings.ContainsRune(`[], "`, r) }))
	}
	return Generated.New(version, runtime.Extensions{Hooks: map[string]runtime.Hooks{
		"repository": {Create: copyTemplate, Request: routeCreate, Delete: archiveOrDelete},
		"team": {Attributes: map[string]runtime.AttributeHooks{"units": {
			Same:    func(ours, theirs runtime.Value) bool { return slices.Equal(units(ours), units(theirs)) },
			ToAPI:   func(v runtime.Value) runtime.Value { return value.Strings(units(v)...) },
			FromAPI: func(v runtime.Value) runtime.Value { return value.String(fmt.Sprint(units(v))) },
		}}},
		// A new commit message alone is no change.
		"repository_file": {Attributes: map[string]runtime.AttributeHooks{"commit_message": {Same: func(_, _ runtime.Value) bool { return true }}}},
	}})
}

func copyTemplate(ctx context.Context, o *runtime.Operation) error {
	owner, name, isCopy := strings.Cut(o.Plan.At("source_template").Text(), "/")
	if !isCopy {
		return o.Run(ctx)
	}
	body := value.Map(map[string]runtime.Value{"owner": o.Plan.At("username"), "name": o.Plan.At("name"), "private": o.Plan.At("private")})
	for _, item := range o.Plan.At("source_template_items").Items() {
		body = body.With(strings.Replace(item.Text(), "git", "git_", 1), value.Bool(true))
	}
	made, err := o.Call(ctx, "POST /repos/"+owner+"/"+name+"/generate", body)
	if err == nil {
		o.State = value.Null.With("id", made.At("id"))
	}
	return err
}

// routeCreate is for a migration, and for an owner who is a user and not an organization.
func routeCreate(operation string, request *http.Request) error {
	ctx, o := request.Context(), runtime.OperationOf(request.Context())
	if operation != "create" {
		return nil
	}
	owner, path := o.Plan.At("username").Text(), "/repos/migrate"
	if o.Plan.At("migration_source").IsNull() {
		if _, err := o.Call(ctx, "GET /orgs/{username}", value.Null); runtime.StatusOf(err) != http.StatusNotFound {
			return err
		}
		path = "/admin/users/" + owner + "/repos"
		if me, err := o.Call(ctx, "GET /user", value.Null); err == nil && strings.EqualFold(me.At("login").Text(), owner) {
			path = "/user/repos"
		}
	}
	request.URL.Path = strings.Replace(request.URL.Path, "/orgs/"+owner+"/repos", path, 1)
	return nil
}

func archiveOrDelete(ctx context.Context, o *runtime.Operation) error {
	if !o.State.At("archive_on_destroy").Equal(value.Bool(true)) {
		return o.Run(ctx)
	}
	_, err := o.Call(ctx, "PATCH /repos/{username}/{name}", value.MustParse(`{"archived": true}`))
	return err
}
