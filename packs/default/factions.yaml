- id: dawn
  name: The Dawn League
  description: Farmers, masons and oath-keepers who rise early and hold that anything broken can be rebuilt.
  colour: "#3a7bd5"
  capital: dawn-capital

- id: dusk
  name: The Dusk Pact
  description: Wanderers, hunters and fire-tenders who keep late hours and never forget a friend or a debt.
  colour: "#c8423b"
  capital: dusk-capital
