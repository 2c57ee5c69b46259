package behaviour

import (
	"net/http"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestRemovalClearsButInventsNothing(t *testing.T) {
	l := open(t, "patron", storing(func(_, next value.Value) value.Value {
		return next.With("loan_days", next.Field("loan_days").Or(value.Int(14)))
	}))
	l.Apply(l.it(`name = "Ada"`, `note = "n"`, `nickname = "A"`, `genres = ["maths"]`, `loan_days = 28`, `max_loans = 3`, `reminders = true`))
	l.Apply(l.it(`name = "Ada"`)).Says("Warning", "max_loans", "reminders")
	l.serverHas("", `{"id": "1", "name": "Ada", "note": "", "genres": [], "loan_days": 14, "max_loans": 3, "reminders": true}`)
}

func TestAWriteThatDidNotTakeKeepsShowing(t *testing.T) {
	l := open(t, "patron", storing(func(old, next value.Value) value.Value {
		if old.IsNull() {
			return next
		}
		return next.With("branch", old.Field("branch")).With("max_loans", value.Int(10))
	}))
	l.Apply(l.it(`name = "Ada"`, `branch = "east"`, `max_loans = 3`))
	applied := l.ApplyOnly(l.it(`name = "Ada"`, `branch = "west"`, `max_loans = 99`)).Text()
	_, afterPlan, _ := strings.Cut(applied, "Modifying...")
	if !strings.Contains(afterPlan, "branch") || !strings.Contains(afterPlan, "max_loans") {
		t.Errorf("no warning names both attributes:\n%s", afterPlan)
	}
	harness.Expect(t, fake.Only(l.change().Changes("branch", "max_loans").Before, "branch", "max_loans"), "", `{"branch": "east", "max_loans": 10}`)
}

func TestNumbersKeepEveryDigit(t *testing.T) {
	l := open(t, "book", numberedBooks(&fake.Collection{}))
	l.Apply(l.it(`accession = 9223372036854775807`, `price = 19.99`))
	l.serverHas("", `{"id": 1152921504606846977, "accession": 9223372036854775807, "price": 19.99}`)
	l.Reimport(l.address, "1152921504606846977")
	l.NoChanges()
}

func masking(field string) func(*fake.Request, value.Value) value.Value {
	return func(_ *fake.Request, stored value.Value) value.Value {
		return stored.With(field, value.String("*****"))
	}
}

func TestPutKeepsWhatTerraformDoesNotManage(t *testing.T) {
	shelves := storing(func(_, next value.Value) value.Value { return filled(next, "barcode", "a new one") })
	shelves.Show = masking("lock_secret")
	l := open(t, "shelf", shelves)
	shelves.Put("old", value.MustParse(`{"id": "old", "name": "oak", "barcode": "0042", "lock_secret": "1234", "varnish": "matt"}`))
	l.Configure(l.it(`name = "ash"`))
	l.Run("import", l.address, "old").Exits(0)
	l.Apply()
	l.Apply(l.it(`name = "elm"`))
	l.serverHas("", `{"id": "old", "name": "elm", "barcode": "0042", "varnish": "matt"}`)
}

// issuingKey shows a patron's key once, in the reply to create.
func issuingKey(r *fake.Request, stored value.Value) value.Value {
	if r.Method == http.MethodPost {
		return stored.With("api_key", value.String("hush-key"))
	}
	return stored
}

func TestSecretsCauseNoDiffAndReachNoLog(t *testing.T) {
	l := open(t, "patron", &fake.Collection{Show: func(r *fake.Request, stored value.Value) value.Value {
		return masking("card_secret")(r, fake.Without(issuingKey(r, stored), "password"))
	}})
	log := filepath.Join(l.Dir, "provider.log")
	l.Env = append(l.Env, "TF_LOG_PROVIDER=TRACE", "TF_LOG_PATH="+log)
	for i, name := range []string{`"Ada"`, `"Bea"`} {
		n := strconv.Itoa(i)
		l.Apply(l.it("name = "+name, `password = "hush-word`+n+`"`, `card_secret = "hush-card`+n+`"`)).Omits("hush-")
	}
	l.serverHas("password", `"hush-word1"`)
	l.serverHas("card_secret", `"hush-card1"`)
	l.stateHas("api_key", `"hush-key"`)
	visible := harness.ReadFile(t, log) + string(l.Instances(l.address)[0].Private)
	if strings.Contains(visible, "hush-") || strings.Contains(visible, token) {
		t.Error("a secret is in the log or in private state")
	}
}

func TestNamesAreEscapedInURLsAndWholeInImportIDs(t *testing.T) {
	l := open(t, "catalog", &fake.Collection{})
	const name = "A/V? 100% #1"
	catalog := func(branch string) string { return l.it("branch_id = "+branch, "name = "+strconv.Quote(name)) }
	l.Apply(catalog(`"east wing"`))
	if read := l.server.Last("GET"); read.PathValue("branch") != "east wing" || read.PathValue("id") != name {
		t.Errorf("the catalog was read at %s", read.URL)
	}
	l.Reimport(l.address, "east wing/"+name)
	l.NoChanges()
	l.change(catalog(`"west"`)).Is(harness.Replace)
}

func TestAwkwardPropertiesKeepTheirWireNames(t *testing.T) {
	l := open(t, "notice", &fake.Collection{})
	l.Apply(l.it(`provider_value = "a"`, `isbn_list = "b"`, `reply_to_address = "c"`, `telex = "d"`,
		`outline = { heading = "1", parts = jsonencode([{ heading = "1.1", parts = [{ heading = "1.1.1" }] }]) }`)).Says("Deprecated")
	harness.Expect(t, l.server.Last("POST").JSON, "", `{
		"provider": "a", "ISBNList": "b", "reply-to.address": "c", "telex": "d",
		"outline": {"heading": "1", "parts": [{"heading": "1.1", "parts": [{"heading": "1.1.1"}]}]}
	}`)
}
