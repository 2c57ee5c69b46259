package config

import (
	"go/token"
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/module"
	"golang.org/x/net/http/httpguts"

	tfaddr "github.com/hashicorp/terraform-registry-address"

	"github.com/providergen/providergen/generator/internal/download"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/value"
)

// providerName has no underscore, because Terraform takes the text before a
// resource type's first underscore as its provider.
var providerName = regexp.MustCompile(`^[a-z][a-z0-9]*(-[a-z0-9]+)*$`)

// CheckProviderName returns an error for a name that a new provider cannot have. A
// released one may have some of these, if its address in the registry has another.
func CheckProviderName(name string) error {
	switch {
	case !providerName.MatchString(name):
		return badProviderName(Pos{}, name)
	case name == "terraform":
		return fault.New("%q names the provider that is built into Terraform", name).WithFix("name the provider after its API")
	case strings.HasPrefix(name, "terraform-"):
		return fault.New("%q cannot name a provider, since Terraform refuses the prefix terraform-", name).
			WithFix("leave it out, as in acme for terraform-provider-acme")
	}
	return nil
}

func badProviderName(pos Pos, name string) *fault.Error {
	return pos.Errorf("%q cannot name a provider", name).WithFix("use lower-case letters, digits and single hyphens between them, starting with a letter")
}

// checkConfig finds the mistakes that show without the spec.
func (r *report) checkConfig(c *Config) {
	if c.Spec == "" {
		r.add(c.At("spec").Errorf("spec is empty").WithFix("name the API's description file"))
	}
	if download.IsURL(c.Spec) {
		r.add(c.At("spec").Errorf("spec is a URL, and only init uses the network").WithFix("save the spec in the repository, and name that file"))
	}
	if filepath.IsAbs(c.Output) {
		r.add(c.At("output").Errorf("output %q is an absolute path", c.Output).WithFix("write it relative to this file"))
	} else if !token.IsIdentifier(c.Package) || c.Package == "main" {
		r.add(c.At("output").Errorf("%q cannot name the generated Go package", c.Package).WithFix("set package to a name such as provider"))
	}
	if c.Runtime != "" && module.CheckImportPath(c.Runtime) != nil {
		r.add(c.At("runtime").Errorf("runtime %q is not a Go import path", c.Runtime).WithFix("remove the key to have the runtime copied"))
	}
	r.checkProvider(&c.Provider)
	for _, resource := range c.Resources {
		r.checkResource(resource)
	}
	for _, source := range c.DataSources {
		r.checkDataSource(source)
	}
	for _, action := range c.Actions {
		r.checkBlock(&action.Block)
		r.checkOperations(action.Invoke)
	}
	for _, ephemeral := range c.Ephemerals {
		r.checkBlock(&ephemeral.Block)
		r.checkOperations(ephemeral.Open, ephemeral.Close)
	}
}

func (r *report) checkProvider(p *Provider) {
	if !providerName.MatchString(p.Name) {
		r.add(badProviderName(p.At("name"), p.Name))
	}
	if source, err := tfaddr.ParseProviderSource(p.Source); p.Source != "" && (err != nil || !source.HasKnownNamespace()) {
		r.add(p.At("source").Errorf("%q is no provider's address", p.Source).WithFix("write it as in required_providers, such as acme/%s", p.Name))
	}
	r.checkHeaders(p.Pos, p.Headers)
	for setting := range p.Servers {
		r.checkName(p.At("servers", setting), setting)
	}
	r.checkSettings(p.Settings)
	r.checkConventions(&p.Conventions)
	r.checkGone(p.Defaults.At("gone"), p.Defaults.Gone)
	r.checkWait(p.Defaults.Wait)
	if len(p.Ignores) > 0 && p.SchemaRef == "" {
		r.add(p.At("ignores").Errorf("ignores has no schema_ref to leave settings out of").WithFix("add schema_ref, or remove ignores"))
	}
	if p.Auth == nil {
		return
	}
	for _, key := range []*Key{p.Auth.Token, p.Auth.APIKey} {
		if key != nil && key.places() != 1 {
			r.add(key.Errorf("a secret goes in exactly one place").WithFix("set one of header, query and cookie"))
		}
	}
}

func (r *report) checkResource(resource *Resource) {
	r.checkBlock(&resource.Block)
	r.checkOperations(resource.Create, resource.Read, resource.Update, resource.Delete, resource.List)
	r.checkReads(resource.Read, resource.List)
	if resource.Read != nil && resource.Read.Call == NoCall {
		r.checkWithoutRead(resource)
	}
	if resource.StaysReadable != nil && resource.Delete == nil {
		r.add(resource.At("stays_readable").Errorf("stays_readable has no effect without delete").WithFix("add delete, or remove stays_readable"))
	}
	for _, former := range resource.Was {
		r.checkName(resource.At("was"), former)
	}
}

// checkWithoutRead refuses the keys that only a read could honour.
func (r *report) checkWithoutRead(resource *Resource) {
	refuse := func(pos Pos, key string) {
		r.add(pos.Errorf("%s needs a read, and there is none", key).WithFix("remove it, or name the call that fetches the object"))
	}
	if resource.StaysReadable != nil {
		refuse(resource.At("stays_readable"), "stays_readable")
	}
	if resource.Create != nil && resource.Create.Upsert != nil {
		refuse(resource.Create.At("upsert"), "upsert")
	}
	for _, write := range []*Operation{resource.Create, resource.Update, resource.Delete} {
		if write != nil && write.Wait != nil && write.Wait.PollsObject() {
			refuse(write.At("wait"), "a wait for the object's status")
		}
	}
}

func (r *report) checkDataSource(d *DataSource) {
	r.checkBlock(&d.Block)
	r.checkOperations(d.Read, d.List)
	r.checkReads(d.Read, d.List)
	switch {
	case d.Read != nil && d.Read.Call == NoCall:
		r.add(d.At("read").Errorf("only a resource can do without a read").WithFix("name the call that fetches the object"))
	case d.Read == nil && d.List == nil:
		r.add(d.Errorf("%s has neither read nor list", d.Name).WithFix("add read for one object, or list for many"))
	case d.Read != nil && d.List != nil && len(d.List.Match) == 0:
		r.add(d.At("list").Errorf("beside read, list needs match").WithFix("name the attributes that find one object, or give the list a data source of its own"))
	case d.plural():
		r.checkName(d.At("items"), d.Items)
	case d.Items != "":
		r.add(d.At("items").Errorf("items is for a data source that returns many objects").WithFix("remove items, or remove read and match"))
	}
}

func (r *report) checkBlock(b *Block) {
	r.checkName(b.Pos, b.Name)
	r.checkHeaders(b.Pos, b.Headers)
	if b.OptIn.Has(OverlayAppend) {
		r.add(b.At("opt_in").Errorf("%s holds for the whole spec", OverlayAppend).WithFix("move it to the top-level opt_in"))
	}
	for _, a := range b.Attributes {
		if a.Name != "" {
			r.checkName(a.At("name"), a.Name)
		}
		if a.Enum != nil && len(a.Enum) == 0 {
			r.add(a.At("enum").Errorf("enum allows no value").WithFix(`list the values, or write enum: "*" to allow any`))
		}
		if a.Alias && a.Was == "" {
			r.add(a.At("alias").Errorf("alias keeps a former name, and there is none").WithFix("add was with the former name"))
		}
		if (a.Add == nil) != (a.Remove == nil) || a.Add != nil && a.Update != nil {
			r.add(a.Errorf("an attribute is changed by update, or by both add and remove").WithFix("give it one or the other"))
		}
		r.checkOperations(a.Update, a.Add, a.Remove)
		if a.Lookup != nil {
			r.checkOperations(&a.Lookup.Operation)
			r.checkReads(&a.Lookup.Operation)
		}
		if a.Value != nil && len(a.Value) == 0 {
			r.add(a.At("value").Errorf("value has no template").WithFix(`write one, such as "{name}"`))
		}
	}
}

func (r *report) checkName(pos Pos, name string) {
	if !naming.Valid(name) {
		r.add(pos.Errorf("%q is not a Terraform name", name).WithFix("use lower-case letters, digits and underscores: %s", naming.Snake(name)))
	}
}

func (r *report) checkHeaders(owner Pos, headers map[string]string) {
	for name, text := range headers {
		if !httpguts.ValidHeaderFieldName(name) || !httpguts.ValidHeaderFieldValue(text) {
			r.add(owner.At("headers", name).Errorf("%q is not a valid HTTP header", name).WithFix("remove spaces from its name and line breaks from its value"))
		}
	}
}

// checkReads refuses a DELETE as a read. Terraform reads on every plan, so that
// typo would destroy the object.
func (r *report) checkReads(reads ...*Operation) {
	for _, o := range reads {
		if o != nil {
			r.checkReads(o.After...)
		}
		if o != nil && o.Call.Method() == http.MethodDelete {
			r.add(o.Errorf("%s would run on every plan", o.Call).WithFix("read with GET, or with POST where the API has no other way"))
		}
	}
}

func (r *report) checkOperations(operations ...*Operation) {
	for _, o := range operations {
		if o == nil {
			continue
		}
		r.checkHeaders(o.Pos, o.Headers)
		for _, step := range slices.Concat(o.Before, o.After) {
			if r.checkOperations(step); step != nil && len(step.Before)+len(step.After) > 0 {
				r.add(step.Errorf("%s has calls of its own around it", step.Call).WithFix("put them all in one list, in the order in which they run"))
			}
		}
		if o.Body != nil && o.Body.Kind() != value.KindMap && o.Body.Kind() != value.KindList {
			r.add(o.At("body").Errorf("body is a single value").WithFix(`write it as {field: "{attribute}"}`))
		}
		r.checkGone(o.At("gone"), o.Gone)
		r.checkWait(o.Wait)
	}
}

func (r *report) checkGone(pos Pos, signs []Gone) {
	for _, gone := range signs {
		if gone.If == nil && (gone.Status < http.StatusMultipleChoices || gone.Status > 599) {
			r.add(pos.Errorf("%d is not an HTTP status that could mean gone", gone.Status).WithFix("use statuses from 300 to 599"))
		}
		for path, values := range gone.If {
			if len(values) == 0 {
				r.add(pos.Errorf("gone has no value for %s", path).WithFix(`give the values that mean deleted, or "*" for any value that is set`))
			}
		}
	}
}

func (r *report) checkWait(wait *Wait) {
	if wait == nil {
		return
	}
	ways := slices.DeleteFunc(Keys(wait), func(key string) bool { return key != "by" && key != "call" && key != "link" })
	if len(ways) > 1 {
		r.add(wait.Errorf("wait has both %s and %s", ways[0], ways[1]).WithFix("keep one of them"))
	}
}
