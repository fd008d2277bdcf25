const SERVICES =
  "billing warehouse support payroll travel clinic library garage theatre harbour orchard studio bakery museum airport campus stadium laundry nursery quarry vineyard foundry gallery hostel kennel".split(
    " ",
  );
const THINGS =
  "invoice order customer ticket shipment refund coupon address contract report schedule employee supplier payment booking review budget licence message subscription".split(
    " ",
  );
const DEEDS = {
  get: "Returns the details of one",
  list: "Lists every",
  create: "Adds a new",
  update: "Changes the fields of a",
  delete: "Removes for good a",
  cancel: "Calls off a",
  approve: "Signs off a",
  export: "Downloads as CSV a",
  archive: "Puts away an old",
  duplicate: "Makes a copy of a",
};

/** Up to 5,000 tools that differ in one word each, and for each a sentence that asks for it. */
export function largeCatalog(count) {
  const wanted = SERVICES.flatMap((service) =>
    THINGS.flatMap((thing) => Object.keys(DEEDS).map((deed) => ({ service, thing, deed }))),
  ).slice(0, count);
  const tools = wanted.map(({ service, thing, deed }) => ({
    name: `${service}_${deed}_${thing}`,
    service,
    description: `${DEEDS[deed]} ${thing} in the ${service} system`,
    request: { path: `/${thing}/${deed}` },
    input: { properties: { [`${thing}Id`]: { type: "string" } } },
  }));
  return {
    files: {
      "agents/shop.yaml": {},
      "services/all.yaml": SERVICES.map((slug) => ({
        slug,
        description: `The ${slug} system`,
        baseUrl: "https://service.invalid",
      })),
      "tools/all.yaml": tools,
    },
    questions: wanted.map(({ service, thing, deed }, index) => ({
      query: `Could you please ${deed} my ${thing}s from last week at the ${service}?`,
      name: tools[index].name,
    })),
  };
}
