package checks

import (
	"errors"
	"testing"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestNoSecretIsShown(t *testing.T) {
	logins := &model.Attribute{Name: "logins", Kind: model.Map, Sensitive: true, Element: &model.Attribute{Kind: model.String}}
	resource := &model.Resource{}
	resource.Root = &model.Attribute{Kind: model.Object, Attributes: []*model.Attribute{logins}}
	suite := &Suite{Real: true, Prefix: "pgverify", Scrub: client.New(client.Config{Secrets: []string{"the-token"}}).Scrub}
	in := &instance{suite: suite, fixture: &Fixture{Resource: resource}}

	if got := in.format("logins.db", value.String("hunter2")); got != `"(sensitive)"` {
		t.Errorf("a part of a sensitive map shows as %s", got)
	}
	suite.noteSecrets(resource.Root, value.MustParse(`{"logins": {"db": "a&b c", "made_up": "pgverify1"}}`))
	const want = "(sensitive) may not give pgverify1 (sensitive)"
	if got := suite.describe(errors.New("the-token may not give pgverify1 a%26b%20c")); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASecretThatTheAPIBuildsAroundANameIsHidden(t *testing.T) {
	root := &model.Attribute{Kind: model.Object, Attributes: []*model.Attribute{{Name: "dsn", Kind: model.String, Mode: model.Computed, Sensitive: true}}}
	suite := &Suite{Real: true, Prefix: "pgverify", Scrub: client.New(client.Config{}).Scrub}
	suite.noteSecrets(root, value.MustParse(`{"dsn": "db://pgverify1:hunter2@host"}`))
	if got := suite.redact("pgverify1 is at db://pgverify1:hunter2@host"); got != "pgverify1 is at (sensitive)" {
		t.Errorf("got %q", got)
	}
}
