package fields

import (
	"strings"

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
	o.insert(&f)

	version := o.newField(versionName)
	version.Bodies[CreateRequest] = &normal.Schema{Kind: normal.Integer, Pointer: secret.Bodies.Main().Pointer}
	version.Origin, version.Description = Parameter, "Change this to send `"+name+"` again."
	version.Traits = api.Attribute{Local: true, OnChange: secret.Traits.OnChange}
	version.setMode(model.Optional, "Terraform cannot see a change of "+name, "")
	o.insert(version)

	if secret.Mode == model.Required {
		secret.setMode(model.Optional, name+" can be set instead", "")
	}
}
