package calendar

const FreePeriod = freePeriod
