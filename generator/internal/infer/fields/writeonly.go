package fields

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// addWriteOnly adds NAME_wo and NAME_wo_version beside a secret whose override
// says write_only. Terraform keeps the first out of state, so it cannot see that
// value change. Users change the second to send it again.
func (o *Object) addWriteOnly(secret *Field) {
	if !secret.Override.WriteOnly || secret.Err != nil {
		return
	}
	at, name, versionName := secret.Override.At("write_only"), secret.Name+"_wo", secret.Name+"_wo_version"
	switch {
	case !o.Options.Managed || secret.inCollection || secret.Mode == model.Computed || secret.IsObject() || secret.IsCollection():
		secret.fail(at.Errorf("%s cannot be write-only", secret.Path).
			WithFix("write_only is for a resource's inputs that are scalars or JSON, outside collections"))
		return
	case o.Field(name) != nil || o.Field(versionName) != nil:
		secret.fail(at.Errorf("the name %s or %s is taken", name, versionName).WithFix("give %s another `name`", secret.Path))
		return
	}

	f := *secret
	f.Name, f.Path, f.Origin, f.Mode, f.Reasons, f.unclassified = name, o.below(name), WriteOnly, model.Optional, nil, nil
	f.Description = strings.TrimSpace(secret.Description + " It is kept out of state; change `" + versionName + "` to send it again.")
	f.Traits.Wire, f.Traits.Read, f.Traits.Returned = secret.Wire(), "", api.Never
	f.Traits.NullInCreate, f.Traits.NullInUpdate = false, false // its null would replace the plain form's value
	f.Traits.Version, f.Traits.Needed = versionName, secret.Mode == model.Required
	f.Explain("write-only", model.Configured, secret.OverrideWith("write_only: false"))
	f.WriteOnlyOverrides = o.Overrides.step(o.keysOfAdded(name)...)
	secret.takesOnly(f.WriteOnlyOverrides.Entry(), f.Path, "sensitive")
	o.insert(&f)

	version := o.newField(versionName, o.keysOfAdded(versionName)...)
	version.Bodies[CreateRequest] = &normal.Schema{Kind: normal.Integer, Pointer: secret.Bodies.Main().Pointer}
	version.Origin, version.Description = Parameter, cmp.Or(version.Override.Description, "Change this to send `"+name+"` again.")
	secret.takesOnly(version.Override, version.Path, "type", "description", "deprecated")
	if kind := version.Override.Type; !slices.Contains([]config.Type{"", config.TypeString, config.TypeInt64, config.TypeNumber}, kind) {
		secret.fail(version.Override.At("type").Errorf("%s is a version, and takes no type %s", version.Path, kind).WithFix("use string, int64 or number"))
	}
	version.Traits = api.Attribute{Local: true, OnChange: secret.Traits.OnChange}
	version.setMode(model.Optional, "Terraform cannot see a change of "+name, "")
	o.insert(version)

	if secret.Mode == model.Required {
		secret.setMode(model.Optional, name+" can be set instead", "")
	}
}

// keysOfAdded returns the keys of the entry for an attribute that write_only adds. An entry for a property of that name is not its own.
func (o *Object) keysOfAdded(name string) []string {
	if slices.ContainsFunc(o.Bodies[:], func(s *normal.Schema) bool { return s.Property(name) != nil }) {
		return nil
	}
	return []string{name}
}

// takesOnly refuses any but some keys in the entry of the attribute at path, which write_only adds beside f.
func (f *Field) takesOnly(entry *config.Attribute, path string, keys ...string) {
	for _, key := range config.Keys(entry) {
		if !slices.Contains(keys, key) {
			f.fail(entry.At(key).Errorf("%s follows %s, and takes no %s", path, f.Path, key).WithFix("remove it; the keys here are %s", strings.Join(keys, ", ")))
		}
	}
}
