package harness

import "strings"

// Configure replaces main.tf with the pieces of hcl, if there are any.
func (w *Workspace) Configure(hcl ...string) {
	w.t.Helper()
	if len(hcl) > 0 {
		w.Write(Files{"main.tf": strings.Join(hcl, "\n") + "\n"})
	}
}

// Apply applies, and requires that the next plan is empty.
func (w *Workspace) Apply(hcl ...string) Result {
	w.t.Helper()
	result := w.ApplyOnly(hcl...)
	w.NoChanges()
	return result
}

// ApplyOnly applies, and does not plan afterwards.
func (w *Workspace) ApplyOnly(hcl ...string) Result {
	w.t.Helper()
	w.Configure(hcl...)
	return w.Run("apply", "-auto-approve").Exits(0)
}

// ApplyFails requires an apply that ends in an error.
func (w *Workspace) ApplyFails(hcl ...string) Result {
	w.t.Helper()
	w.Configure(hcl...)
	return w.Run("apply", "-auto-approve").Exits(1)
}

// PlanFails requires a plan that ends in an error.
func (w *Workspace) PlanFails(hcl ...string) Result {
	w.t.Helper()
	w.Configure(hcl...)
	return w.Run("plan").Exits(1)
}

// NoChanges requires an empty plan.
func (w *Workspace) NoChanges(hcl ...string) Result {
	w.t.Helper()
	w.Configure(hcl...)
	return w.Run("plan", "-detailed-exitcode").Exits(0)
}

// Repair requires a plan with changes, after something was changed outside
// Terraform. It applies that plan and returns it.
func (w *Workspace) Repair() *Plan {
	w.t.Helper()
	plan := w.Plan()
	plan.Exits(2)
	plan.Apply()
	return plan
}

// Reimport forgets a resource and imports it again.
func (w *Workspace) Reimport(address, id string) {
	w.t.Helper()
	w.Run("state", "rm", address).Exits(0)
	w.Run("import", address, id).Exits(0)
}

// Destroy destroys everything.
func (w *Workspace) Destroy() Result {
	w.t.Helper()
	return w.Run("destroy", "-auto-approve").Exits(0)
}
