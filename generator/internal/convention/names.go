package convention

// The rankings here differ because each answers another question. A user is in
// URLs by its login, but a list of users is searched by name.
var (
	// Names ranks the fields that may fill a path parameter which is no id.
	Names = Words{"name", "slug", "key", "username", "login", "alias", "code"}

	// NameParameters end the name of a path parameter that takes a name, such as
	// {team_slug}. An id that the server makes never fills it.
	NameParameters = Names.Without("key", "alias", "code").With("handle")

	// DescribedNames, in the description of a parameter such as {repo}, say that
	// it takes a name although the object has a string id.
	DescribedNames = Words{"name", "slug"}

	// GenericParameters do not say whose parameter they are. In
	// /zones/{id}/records, the attribute is therefore zone_id.
	GenericParameters = IDs.With("name", "slug", "key", "index", "number", "id_or_name")

	// ValueParameters take something that is neither an id nor a name, so only
	// a field of the same name fills them.
	ValueParameters = Words{"email", "url", "ip", "digest", "fingerprint", "hash", "sha"}

	// KeyEndings end other names of a parameter that takes an id, such as {oid} and {pk}.
	KeyEndings = Words{"id", "pk"}

	// Owners name a parent that other paths may call by any of these words.
	Owners = Words{"owner", "org", "organization", "organisation", "user", "username", "account", "group", "namespace", "workspace", "team"}

	// DisplayNames end in "name" but are for people to read. They never fill {name}.
	DisplayNames = Words{"display_name", "friendly_name", "full_name"}

	// ParentNames ranks the fields of a nested object that may fill the path
	// parameter which is named after it: {owner} is owner.login.
	ParentNames = Words{"login", "username", "slug", "name", "key", "id"}

	// ReferenceNames ranks the fields, other than ReferenceIDs, by which a request
	// may refer to another object. An input `image: "debian"` is compared with
	// the response's `image: {name: "debian"}`.
	ReferenceNames = Words{"value", "name", "slug", "login", "username", "key", "code"}

	// NaturalKeys ranks the fields by which init suggests to key a list of objects.
	NaturalKeys = Words{"name", "key", "slug", "id"}

	// ElementKeys ranks the inputs by which an edited element of a list is recognized.
	// The element stays the same one when only that is edited.
	ElementKeys = NaturalKeys.With("uuid", "uid", "identifier", "hostname")

	// Principals rank the inputs that say whom an element is about. With another one it is another
	// element, however much else stays: bob's grant must not get the id and the token of alice's.
	Principals = Words{
		"user", "user_id", "username", "user_name", "login", "email", "member", "member_id", "principal", "principal_id",
		"subject", "grantee", "actor_id", "account_id", "group_id", "team_id",
	}

	// LookupKeys ranks the fields by which a proposed data source searches a list.
	LookupKeys = Words{"name", "slug", "username", "email"}

	// UserParameters are path parameters that name a user.
	UserParameters = Words{"user", "username"}
)
