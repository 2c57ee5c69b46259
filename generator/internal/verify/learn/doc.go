// Package learn turns what an API was seen to do into overrides.
//
// The checks record each write and its echo in Observations. If a name was sent
// as "a" and then as "b", and no read ever held it, the override is
// "returned: never". An override is proposed only if all of the observations
// agree with it, and the model does not say the same already.
package learn
