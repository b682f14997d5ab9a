INSERT INTO closeout.accounts VALUES
	('', '2027-01-04 15:27:57.937914+00', true);
INSERT INTO closeout.coverage VALUES
	('', '/v1/balance_transactions', '', '{[0,1799076476)}'),
	('', '/v1/payment_intents', '', '{[1798899178,1799252877)}'),
	('', '/v1/events', '', '{[1798899178,1799339278)}'),
	('', '/v1/charges', '', '{[0,1799076476),[1799338982,1799339288)}');
INSERT INTO closeout.events VALUES
	('evt_K0Zoe2JD0pgu6U62tC8PtUlo', 'payment_intent.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_aCH200bZvXDFW5eE21JiE1Z2', 'payment_intent', 'op_8ErkW8O1OTaTsYclnkdA6OXTEh', 'op_8ErkW8O1OTaTsYclnkdA6OXTEh', 'req_CXWwQzIgLaW793', true, '2027-01-04 15:27:58.613+00', '{
  "id": "evt_K0Zoe2JD0pgu6U62tC8PtUlo",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_aCH200bZvXDFW5eE21JiE1Z2",
      "object": "payment_intent",
      "amount": 1100,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8O1OTaTsYclnkdA6OXTEh"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_visa",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "requires_confirmation",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_CXWwQzIgLaW793",
    "idempotency_key": "op_8ErkW8O1OTaTsYclnkdA6OXTEh"
  },
  "type": "payment_intent.created"
}'),
	('evt_c63Dos6qETzcbKoceRd6Tna3', 'charge.succeeded', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'ch_rA5nVLJuAwgggklOodU2PEMJ', 'charge', 'op_8ErkW8O1OTaTsYclnkdA6OXTEh', 'op_8ErkW8O1OTaTsYclnkdA6OXTEh', 'req_CXWwQzIgLaW793', true, '2027-01-04 15:27:58.616+00', '{
  "id": "evt_c63Dos6qETzcbKoceRd6Tna3",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "ch_rA5nVLJuAwgggklOodU2PEMJ",
      "object": "charge",
      "amount": 1100,
      "amount_captured": 1100,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": "txn_ZEOdqOivQgRDr056Wh9XH9hy",
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null
      },
      "captured": true,
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "disputed": false,
      "failure_code": null,
      "failure_message": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8O1OTaTsYclnkdA6OXTEh"
      },
      "on_behalf_of": null,
      "outcome": {
        "network_status": "approved_by_network",
        "reason": null,
        "risk_level": "normal",
        "type": "authorized"
      },
      "paid": true,
      "payment_intent": "pi_aCH200bZvXDFW5eE21JiE1Z2",
      "payment_method": "pm_card_visa",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "funding": "credit",
          "last4": "4242",
          "wallet": null
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "refunded": false,
      "review": null,
      "shipping": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_CXWwQzIgLaW793",
    "idempotency_key": "op_8ErkW8O1OTaTsYclnkdA6OXTEh"
  },
  "type": "charge.succeeded"
}'),
	('evt_ehFn4UaHTOfhwT8HaXgoF18H', 'payment_intent.succeeded', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_aCH200bZvXDFW5eE21JiE1Z2', 'payment_intent', 'op_8ErkW8O1OTaTsYclnkdA6OXTEh', 'op_8ErkW8O1OTaTsYclnkdA6OXTEh', 'req_CXWwQzIgLaW793', true, '2027-01-04 15:27:58.616+00', '{
  "id": "evt_ehFn4UaHTOfhwT8HaXgoF18H",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_aCH200bZvXDFW5eE21JiE1Z2",
      "object": "payment_intent",
      "amount": 1100,
      "amount_capturable": 0,
      "amount_received": 1100,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": "ch_rA5nVLJuAwgggklOodU2PEMJ",
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8O1OTaTsYclnkdA6OXTEh"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_visa",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_CXWwQzIgLaW793",
    "idempotency_key": "op_8ErkW8O1OTaTsYclnkdA6OXTEh"
  },
  "type": "payment_intent.succeeded"
}'),
	('evt_RQg6Kavc6IfgBM5mbGgGIU4c', 'payment_intent.processing', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_rETqfZq0ifkrCIgeAeGidTfB', 'payment_intent', 'op_8ErkW8TVPBoxrZs9J1NA1oehRG', 'op_8ErkW8TVPBoxrZs9J1NA1oehRG', 'req_bKxbuASOvUwIWt', true, '2027-01-04 15:27:58.631+00', '{
  "id": "evt_RQg6Kavc6IfgBM5mbGgGIU4c",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_rETqfZq0ifkrCIgeAeGidTfB",
      "object": "payment_intent",
      "amount": 1200,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": "ch_4ltZKlW3AonKByyB3veFoLih",
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8TVPBoxrZs9J1NA1oehRG"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_usBankAccount_processing",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "processing",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_bKxbuASOvUwIWt",
    "idempotency_key": "op_8ErkW8TVPBoxrZs9J1NA1oehRG"
  },
  "type": "payment_intent.processing"
}'),
	('evt_SUH9yV0R6PR7YGaD8rC4x4ts', 'charge.pending', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'ch_4ltZKlW3AonKByyB3veFoLih', 'charge', 'op_8ErkW8TVPBoxrZs9J1NA1oehRG', 'op_8ErkW8TVPBoxrZs9J1NA1oehRG', 'req_bKxbuASOvUwIWt', true, '2027-01-04 15:27:58.631+00', '{
  "id": "evt_SUH9yV0R6PR7YGaD8rC4x4ts",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "ch_4ltZKlW3AonKByyB3veFoLih",
      "object": "charge",
      "amount": 1200,
      "amount_captured": 0,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": null,
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null
      },
      "captured": false,
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "disputed": false,
      "failure_code": null,
      "failure_message": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8TVPBoxrZs9J1NA1oehRG"
      },
      "on_behalf_of": null,
      "outcome": {
        "network_status": "approved_by_network",
        "reason": null,
        "risk_level": "normal",
        "type": "authorized"
      },
      "paid": false,
      "payment_intent": "pi_rETqfZq0ifkrCIgeAeGidTfB",
      "payment_method": "pm_usBankAccount_processing",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "funding": "credit",
          "last4": "4242",
          "wallet": null
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "refunded": false,
      "review": null,
      "shipping": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "status": "pending",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_bKxbuASOvUwIWt",
    "idempotency_key": "op_8ErkW8TVPBoxrZs9J1NA1oehRG"
  },
  "type": "charge.pending"
}'),
	('evt_Zlt2IYFkqQvu0YHzM5lq0p6y', 'payment_intent.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_rETqfZq0ifkrCIgeAeGidTfB', 'payment_intent', 'op_8ErkW8TVPBoxrZs9J1NA1oehRG', 'op_8ErkW8TVPBoxrZs9J1NA1oehRG', 'req_bKxbuASOvUwIWt', true, '2027-01-04 15:27:58.631+00', '{
  "id": "evt_Zlt2IYFkqQvu0YHzM5lq0p6y",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_rETqfZq0ifkrCIgeAeGidTfB",
      "object": "payment_intent",
      "amount": 1200,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8TVPBoxrZs9J1NA1oehRG"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_usBankAccount_processing",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "requires_confirmation",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_bKxbuASOvUwIWt",
    "idempotency_key": "op_8ErkW8TVPBoxrZs9J1NA1oehRG"
  },
  "type": "payment_intent.created"
}'),
	('evt_rWSaKsqBM4oHGTeRTh8AwgHn', 'payment_intent.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_uhlr7TEvWtZgfmYedgMPhRZu', 'payment_intent', 'op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp', 'op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp', 'req_wdr38ilynZzBLm', true, '2027-01-04 15:27:58.642+00', '{
  "id": "evt_rWSaKsqBM4oHGTeRTh8AwgHn",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_uhlr7TEvWtZgfmYedgMPhRZu",
      "object": "payment_intent",
      "amount": 1400,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_chargeDeclined",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "requires_confirmation",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_wdr38ilynZzBLm",
    "idempotency_key": "op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp"
  },
  "type": "payment_intent.created"
}'),
	('evt_IVZBR0eqJyDtP59Wquchhuyk', 'payment_intent.payment_failed', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_uhlr7TEvWtZgfmYedgMPhRZu', 'payment_intent', 'op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp', 'op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp', 'req_wdr38ilynZzBLm', true, '2027-01-04 15:27:58.644+00', '{
  "id": "evt_IVZBR0eqJyDtP59Wquchhuyk",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_uhlr7TEvWtZgfmYedgMPhRZu",
      "object": "payment_intent",
      "amount": 1400,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": {
        "type": "card_error",
        "code": "card_declined",
        "message": "Your card was declined.",
        "decline_code": "generic_decline",
        "charge": "ch_YYwBcndRG2ymrkL0oYOsc0ja"
      },
      "latest_charge": "ch_YYwBcndRG2ymrkL0oYOsc0ja",
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": null,
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "requires_payment_method",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_wdr38ilynZzBLm",
    "idempotency_key": "op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp"
  },
  "type": "payment_intent.payment_failed"
}'),
	('evt_PWiUg495NDilwNJE5EaU9YTW', 'payment_intent.payment_failed', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_15AiKHAuh0nbspPuypn3WX8V', 'payment_intent', 'op_8ErkW8g1ejK4KetHgh0wkOK7xk', 'op_8ErkW8g1ejK4KetHgh0wkOK7xk', 'req_Uc7ZmgLGJELm8T', true, '2027-01-04 15:27:58.674+00', '{
  "id": "evt_PWiUg495NDilwNJE5EaU9YTW",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_15AiKHAuh0nbspPuypn3WX8V",
      "object": "payment_intent",
      "amount": 1900,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": {
        "type": "card_error",
        "code": "card_declined",
        "message": "Your card was declined.",
        "decline_code": "generic_decline",
        "charge": "ch_TZskiGz2kZJ3xyurD278Ep1S"
      },
      "latest_charge": "ch_TZskiGz2kZJ3xyurD278Ep1S",
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8g1ejK4KetHgh0wkOK7xk"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": null,
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "requires_payment_method",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_Uc7ZmgLGJELm8T",
    "idempotency_key": "op_8ErkW8g1ejK4KetHgh0wkOK7xk"
  },
  "type": "payment_intent.payment_failed"
}'),
	('evt_VD9zPFIK2Au6Ggi00Nb1UaAe', 'charge.failed', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'ch_YYwBcndRG2ymrkL0oYOsc0ja', 'charge', 'op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp', 'op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp', 'req_wdr38ilynZzBLm', true, '2027-01-04 15:27:58.646+00', '{
  "id": "evt_VD9zPFIK2Au6Ggi00Nb1UaAe",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "ch_YYwBcndRG2ymrkL0oYOsc0ja",
      "object": "charge",
      "amount": 1400,
      "amount_captured": 0,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": null,
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null
      },
      "captured": false,
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "disputed": false,
      "failure_code": "card_declined",
      "failure_message": "Your card was declined.",
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp"
      },
      "on_behalf_of": null,
      "outcome": {
        "network_status": "declined_by_network",
        "reason": null,
        "risk_level": "normal",
        "type": "issuer_declined"
      },
      "paid": false,
      "payment_intent": "pi_uhlr7TEvWtZgfmYedgMPhRZu",
      "payment_method": "pm_card_chargeDeclined",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "funding": "credit",
          "last4": "4242",
          "wallet": null
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "refunded": false,
      "review": null,
      "shipping": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "status": "failed",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_wdr38ilynZzBLm",
    "idempotency_key": "op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp"
  },
  "type": "charge.failed"
}'),
	('evt_SU8CNTEz9hFU3gkOhXSUAty7', 'payment_intent.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_cIfya7UFDDGRhM2UHDPsOLgI', 'payment_intent', 'op_8ErkW8dUT7sSAVfhrJ0cyFxBIq', 'op_8ErkW8dUT7sSAVfhrJ0cyFxBIq', 'req_Mn01h4KHvtFp80', true, '2027-01-04 15:27:58.664+00', '{
  "id": "evt_SU8CNTEz9hFU3gkOhXSUAty7",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_cIfya7UFDDGRhM2UHDPsOLgI",
      "object": "payment_intent",
      "amount": 1600,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8dUT7sSAVfhrJ0cyFxBIq"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_visa",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "requires_confirmation",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_Mn01h4KHvtFp80",
    "idempotency_key": "op_8ErkW8dUT7sSAVfhrJ0cyFxBIq"
  },
  "type": "payment_intent.created"
}'),
	('evt_2vOWPTZBdIig2HbMgAvtgTFj', 'payment_intent.succeeded', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_cIfya7UFDDGRhM2UHDPsOLgI', 'payment_intent', 'op_8ErkW8dUT7sSAVfhrJ0cyFxBIq', 'op_8ErkW8dUT7sSAVfhrJ0cyFxBIq', 'req_Mn01h4KHvtFp80', true, '2027-01-04 15:27:58.665+00', '{
  "id": "evt_2vOWPTZBdIig2HbMgAvtgTFj",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_cIfya7UFDDGRhM2UHDPsOLgI",
      "object": "payment_intent",
      "amount": 1600,
      "amount_capturable": 0,
      "amount_received": 1600,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": "ch_msyZZ7DyePWWlqmNt3AnJ7sU",
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8dUT7sSAVfhrJ0cyFxBIq"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_visa",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_Mn01h4KHvtFp80",
    "idempotency_key": "op_8ErkW8dUT7sSAVfhrJ0cyFxBIq"
  },
  "type": "payment_intent.succeeded"
}'),
	('evt_ExVR7kiejRn2VbXDUk5R3nDJ', 'charge.succeeded', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'ch_msyZZ7DyePWWlqmNt3AnJ7sU', 'charge', 'op_8ErkW8dUT7sSAVfhrJ0cyFxBIq', 'op_8ErkW8dUT7sSAVfhrJ0cyFxBIq', 'req_Mn01h4KHvtFp80', true, '2027-01-04 15:27:58.665+00', '{
  "id": "evt_ExVR7kiejRn2VbXDUk5R3nDJ",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "ch_msyZZ7DyePWWlqmNt3AnJ7sU",
      "object": "charge",
      "amount": 1600,
      "amount_captured": 1600,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": "txn_vxQpw1qzZVDPUoC3ikBj0d0L",
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null
      },
      "captured": true,
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "disputed": false,
      "failure_code": null,
      "failure_message": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8dUT7sSAVfhrJ0cyFxBIq"
      },
      "on_behalf_of": null,
      "outcome": {
        "network_status": "approved_by_network",
        "reason": null,
        "risk_level": "normal",
        "type": "authorized"
      },
      "paid": true,
      "payment_intent": "pi_cIfya7UFDDGRhM2UHDPsOLgI",
      "payment_method": "pm_card_visa",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "funding": "credit",
          "last4": "4242",
          "wallet": null
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "refunded": false,
      "review": null,
      "shipping": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_Mn01h4KHvtFp80",
    "idempotency_key": "op_8ErkW8dUT7sSAVfhrJ0cyFxBIq"
  },
  "type": "charge.succeeded"
}'),
	('evt_gVAEe8HVvkNnMIZj7hieUVEj', 'payment_intent.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_mdQRJ26kO1y3rm5wpMbAUMSu', 'payment_intent', 'op_8ErkW8egFzMARiWU10942kZDdY', 'op_8ErkW8egFzMARiWU10942kZDdY', 'req_eem8Kru0mqxHyt', true, '2027-01-04 15:27:58.669+00', '{
  "id": "evt_gVAEe8HVvkNnMIZj7hieUVEj",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_mdQRJ26kO1y3rm5wpMbAUMSu",
      "object": "payment_intent",
      "amount": 1700,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8egFzMARiWU10942kZDdY"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_usBankAccount_processing",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "requires_confirmation",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_eem8Kru0mqxHyt",
    "idempotency_key": "op_8ErkW8egFzMARiWU10942kZDdY"
  },
  "type": "payment_intent.created"
}'),
	('evt_Ni6xQfmle8IpawpPAXxLo4Yu', 'payment_intent.processing', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_mdQRJ26kO1y3rm5wpMbAUMSu', 'payment_intent', 'op_8ErkW8egFzMARiWU10942kZDdY', 'op_8ErkW8egFzMARiWU10942kZDdY', 'req_eem8Kru0mqxHyt', true, '2027-01-04 15:27:58.669+00', '{
  "id": "evt_Ni6xQfmle8IpawpPAXxLo4Yu",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_mdQRJ26kO1y3rm5wpMbAUMSu",
      "object": "payment_intent",
      "amount": 1700,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": "ch_9T9Dh277J5nL3pFr89b9GEHN",
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8egFzMARiWU10942kZDdY"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_usBankAccount_processing",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "processing",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_eem8Kru0mqxHyt",
    "idempotency_key": "op_8ErkW8egFzMARiWU10942kZDdY"
  },
  "type": "payment_intent.processing"
}'),
	('evt_oGzVWKbNzI1TETRcz6AStqOW', 'charge.pending', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'ch_9T9Dh277J5nL3pFr89b9GEHN', 'charge', 'op_8ErkW8egFzMARiWU10942kZDdY', 'op_8ErkW8egFzMARiWU10942kZDdY', 'req_eem8Kru0mqxHyt', true, '2027-01-04 15:27:58.669+00', '{
  "id": "evt_oGzVWKbNzI1TETRcz6AStqOW",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "ch_9T9Dh277J5nL3pFr89b9GEHN",
      "object": "charge",
      "amount": 1700,
      "amount_captured": 0,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": null,
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null
      },
      "captured": false,
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "disputed": false,
      "failure_code": null,
      "failure_message": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8egFzMARiWU10942kZDdY"
      },
      "on_behalf_of": null,
      "outcome": {
        "network_status": "approved_by_network",
        "reason": null,
        "risk_level": "normal",
        "type": "authorized"
      },
      "paid": false,
      "payment_intent": "pi_mdQRJ26kO1y3rm5wpMbAUMSu",
      "payment_method": "pm_usBankAccount_processing",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "funding": "credit",
          "last4": "4242",
          "wallet": null
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "refunded": false,
      "review": null,
      "shipping": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "status": "pending",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_eem8Kru0mqxHyt",
    "idempotency_key": "op_8ErkW8egFzMARiWU10942kZDdY"
  },
  "type": "charge.pending"
}'),
	('evt_pWP7u0fT6vPsP9uLyeM7WBiN', 'payment_intent.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_15AiKHAuh0nbspPuypn3WX8V', 'payment_intent', 'op_8ErkW8g1ejK4KetHgh0wkOK7xk', 'op_8ErkW8g1ejK4KetHgh0wkOK7xk', 'req_Uc7ZmgLGJELm8T', true, '2027-01-04 15:27:58.674+00', '{
  "id": "evt_pWP7u0fT6vPsP9uLyeM7WBiN",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_15AiKHAuh0nbspPuypn3WX8V",
      "object": "payment_intent",
      "amount": 1900,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8g1ejK4KetHgh0wkOK7xk"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_chargeDeclined",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "requires_confirmation",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_Uc7ZmgLGJELm8T",
    "idempotency_key": "op_8ErkW8g1ejK4KetHgh0wkOK7xk"
  },
  "type": "payment_intent.created"
}'),
	('evt_nS8xehlGIDmpz5DBCyDgf1Wo', 'charge.failed', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'ch_TZskiGz2kZJ3xyurD278Ep1S', 'charge', 'op_8ErkW8g1ejK4KetHgh0wkOK7xk', 'op_8ErkW8g1ejK4KetHgh0wkOK7xk', 'req_Uc7ZmgLGJELm8T', true, '2027-01-04 15:27:58.674+00', '{
  "id": "evt_nS8xehlGIDmpz5DBCyDgf1Wo",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "ch_TZskiGz2kZJ3xyurD278Ep1S",
      "object": "charge",
      "amount": 1900,
      "amount_captured": 0,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": null,
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null
      },
      "captured": false,
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "disputed": false,
      "failure_code": "card_declined",
      "failure_message": "Your card was declined.",
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8g1ejK4KetHgh0wkOK7xk"
      },
      "on_behalf_of": null,
      "outcome": {
        "network_status": "declined_by_network",
        "reason": null,
        "risk_level": "normal",
        "type": "issuer_declined"
      },
      "paid": false,
      "payment_intent": "pi_15AiKHAuh0nbspPuypn3WX8V",
      "payment_method": "pm_card_chargeDeclined",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "funding": "credit",
          "last4": "4242",
          "wallet": null
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "refunded": false,
      "review": null,
      "shipping": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "status": "failed",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_Uc7ZmgLGJELm8T",
    "idempotency_key": "op_8ErkW8g1ejK4KetHgh0wkOK7xk"
  },
  "type": "charge.failed"
}'),
	('evt_cg6urxQYIlbLYZtaW81ek807', 'payment_intent.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_ijlnAkZtEjm0WdOGdOypmIPS', 'payment_intent', 'op_8ErkW8imnLNE6OzNYjwtcaFLjZ', 'key-succeeded', 'req_5586eljZqjvmtB', true, '2027-01-04 15:27:58.684+00', '{
  "id": "evt_cg6urxQYIlbLYZtaW81ek807",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_ijlnAkZtEjm0WdOGdOypmIPS",
      "object": "payment_intent",
      "amount": 2100,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8imnLNE6OzNYjwtcaFLjZ"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_visa",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "requires_confirmation",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_5586eljZqjvmtB",
    "idempotency_key": "key-succeeded"
  },
  "type": "payment_intent.created"
}'),
	('evt_7hdSsmmXHOeQmYDh60hRhlXC', 'payment_intent.succeeded', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_ijlnAkZtEjm0WdOGdOypmIPS', 'payment_intent', 'op_8ErkW8imnLNE6OzNYjwtcaFLjZ', 'key-succeeded', 'req_5586eljZqjvmtB', true, '2027-01-04 15:27:58.685+00', '{
  "id": "evt_7hdSsmmXHOeQmYDh60hRhlXC",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_ijlnAkZtEjm0WdOGdOypmIPS",
      "object": "payment_intent",
      "amount": 2100,
      "amount_capturable": 0,
      "amount_received": 2100,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": "ch_KcSjqVx3GOSehXbH3T7MIoz7",
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8imnLNE6OzNYjwtcaFLjZ"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_visa",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_5586eljZqjvmtB",
    "idempotency_key": "key-succeeded"
  },
  "type": "payment_intent.succeeded"
}'),
	('evt_nlbJoXp8crijCIwrieQZv3FI', 'charge.succeeded', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'ch_KcSjqVx3GOSehXbH3T7MIoz7', 'charge', 'op_8ErkW8imnLNE6OzNYjwtcaFLjZ', 'key-succeeded', 'req_5586eljZqjvmtB', true, '2027-01-04 15:27:58.685+00', '{
  "id": "evt_nlbJoXp8crijCIwrieQZv3FI",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "ch_KcSjqVx3GOSehXbH3T7MIoz7",
      "object": "charge",
      "amount": 2100,
      "amount_captured": 2100,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": "txn_90riffZCuvPLdbHue3wzyUVD",
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null
      },
      "captured": true,
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "disputed": false,
      "failure_code": null,
      "failure_message": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8imnLNE6OzNYjwtcaFLjZ"
      },
      "on_behalf_of": null,
      "outcome": {
        "network_status": "approved_by_network",
        "reason": null,
        "risk_level": "normal",
        "type": "authorized"
      },
      "paid": true,
      "payment_intent": "pi_ijlnAkZtEjm0WdOGdOypmIPS",
      "payment_method": "pm_card_visa",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "funding": "credit",
          "last4": "4242",
          "wallet": null
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "refunded": false,
      "review": null,
      "shipping": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_5586eljZqjvmtB",
    "idempotency_key": "key-succeeded"
  },
  "type": "charge.succeeded"
}'),
	('evt_s3LJybmHMI3gOL0MSSWbNjkN', 'payment_intent.payment_failed', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_3EeGVLaAVI7pBvAd3vpQhTbj', 'payment_intent', 'op_8ErkW8meyHm9bHkORnXWwIokho', 'key-failed', 'req_26dZCSNyJqgJhy', true, '2027-01-04 15:27:58.708+00', '{
  "id": "evt_s3LJybmHMI3gOL0MSSWbNjkN",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_3EeGVLaAVI7pBvAd3vpQhTbj",
      "object": "payment_intent",
      "amount": 2400,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": {
        "type": "card_error",
        "code": "card_declined",
        "message": "Your card was declined.",
        "decline_code": "generic_decline",
        "charge": "ch_o7B8eC5P5jFHjWzlwMn4Tx3j"
      },
      "latest_charge": "ch_o7B8eC5P5jFHjWzlwMn4Tx3j",
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8meyHm9bHkORnXWwIokho"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": null,
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "requires_payment_method",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_26dZCSNyJqgJhy",
    "idempotency_key": "key-failed"
  },
  "type": "payment_intent.payment_failed"
}'),
	('evt_lIMc9D4rNGX1t4R22HjO0jBH', 'payment_intent.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_Veu397Xohz8wwFnweTlkkvRy', 'payment_intent', 'op_8ErkW8jxrxwW48GaAMpIeVdF4H', 'key-processing', 'req_6SL2bG5dOhMUbt', true, '2027-01-04 15:27:58.689+00', '{
  "id": "evt_lIMc9D4rNGX1t4R22HjO0jBH",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_Veu397Xohz8wwFnweTlkkvRy",
      "object": "payment_intent",
      "amount": 2200,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8jxrxwW48GaAMpIeVdF4H"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_usBankAccount_processing",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "requires_confirmation",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_6SL2bG5dOhMUbt",
    "idempotency_key": "key-processing"
  },
  "type": "payment_intent.created"
}'),
	('evt_ZXalZjbu0BB5WAwTAw4SiIwS', 'charge.pending', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'ch_cI8a6WoVdSgi74rDN5xG9mfx', 'charge', 'op_8ErkW8jxrxwW48GaAMpIeVdF4H', 'key-processing', 'req_6SL2bG5dOhMUbt', true, '2027-01-04 15:27:58.689+00', '{
  "id": "evt_ZXalZjbu0BB5WAwTAw4SiIwS",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "ch_cI8a6WoVdSgi74rDN5xG9mfx",
      "object": "charge",
      "amount": 2200,
      "amount_captured": 0,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": null,
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null
      },
      "captured": false,
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "disputed": false,
      "failure_code": null,
      "failure_message": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8jxrxwW48GaAMpIeVdF4H"
      },
      "on_behalf_of": null,
      "outcome": {
        "network_status": "approved_by_network",
        "reason": null,
        "risk_level": "normal",
        "type": "authorized"
      },
      "paid": false,
      "payment_intent": "pi_Veu397Xohz8wwFnweTlkkvRy",
      "payment_method": "pm_usBankAccount_processing",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "funding": "credit",
          "last4": "4242",
          "wallet": null
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "refunded": false,
      "review": null,
      "shipping": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "status": "pending",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_6SL2bG5dOhMUbt",
    "idempotency_key": "key-processing"
  },
  "type": "charge.pending"
}'),
	('evt_t2p5Y3kaZTiYlGAjqbUO0B1A', 'payment_intent.processing', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_Veu397Xohz8wwFnweTlkkvRy', 'payment_intent', 'op_8ErkW8jxrxwW48GaAMpIeVdF4H', 'key-processing', 'req_6SL2bG5dOhMUbt', true, '2027-01-04 15:27:58.691+00', '{
  "id": "evt_t2p5Y3kaZTiYlGAjqbUO0B1A",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_Veu397Xohz8wwFnweTlkkvRy",
      "object": "payment_intent",
      "amount": 2200,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": "ch_cI8a6WoVdSgi74rDN5xG9mfx",
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8jxrxwW48GaAMpIeVdF4H"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_usBankAccount_processing",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "processing",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_6SL2bG5dOhMUbt",
    "idempotency_key": "key-processing"
  },
  "type": "payment_intent.processing"
}'),
	('evt_hwrG5nvmZTPv6CIayRoiXb4v', 'payment_intent.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_3EeGVLaAVI7pBvAd3vpQhTbj', 'payment_intent', 'op_8ErkW8meyHm9bHkORnXWwIokho', 'key-failed', 'req_26dZCSNyJqgJhy', true, '2027-01-04 15:27:58.707+00', '{
  "id": "evt_hwrG5nvmZTPv6CIayRoiXb4v",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_3EeGVLaAVI7pBvAd3vpQhTbj",
      "object": "payment_intent",
      "amount": 2400,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8meyHm9bHkORnXWwIokho"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_chargeDeclined",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "requires_confirmation",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_26dZCSNyJqgJhy",
    "idempotency_key": "key-failed"
  },
  "type": "payment_intent.created"
}'),
	('evt_wRR1fEwEgBiiK4xh6boxodbW', 'charge.failed', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'ch_o7B8eC5P5jFHjWzlwMn4Tx3j', 'charge', 'op_8ErkW8meyHm9bHkORnXWwIokho', 'key-failed', 'req_26dZCSNyJqgJhy', true, '2027-01-04 15:27:58.708+00', '{
  "id": "evt_wRR1fEwEgBiiK4xh6boxodbW",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "ch_o7B8eC5P5jFHjWzlwMn4Tx3j",
      "object": "charge",
      "amount": 2400,
      "amount_captured": 0,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": null,
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null
      },
      "captured": false,
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "disputed": false,
      "failure_code": "card_declined",
      "failure_message": "Your card was declined.",
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW8meyHm9bHkORnXWwIokho"
      },
      "on_behalf_of": null,
      "outcome": {
        "network_status": "declined_by_network",
        "reason": null,
        "risk_level": "normal",
        "type": "issuer_declined"
      },
      "paid": false,
      "payment_intent": "pi_3EeGVLaAVI7pBvAd3vpQhTbj",
      "payment_method": "pm_card_chargeDeclined",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "funding": "credit",
          "last4": "4242",
          "wallet": null
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "refunded": false,
      "review": null,
      "shipping": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "status": "failed",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_26dZCSNyJqgJhy",
    "idempotency_key": "key-failed"
  },
  "type": "charge.failed"
}'),
	('evt_geFYhvrD2Jnx6CNxyCutwY2h', 'payment_intent.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_LNfhrPSMNFBaSEqpTvCJYWHx', 'payment_intent', NULL, '64544e0c-47e3-44a8-8f26-4495febce899', 'req_RBTGGI5GWyqFmY', true, '2027-01-04 15:27:58.764+00', '{
  "id": "evt_geFYhvrD2Jnx6CNxyCutwY2h",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_LNfhrPSMNFBaSEqpTvCJYWHx",
      "object": "payment_intent",
      "amount": 2600,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": null,
      "livemode": false,
      "metadata": {},
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_visa",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "requires_confirmation",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_RBTGGI5GWyqFmY",
    "idempotency_key": "64544e0c-47e3-44a8-8f26-4495febce899"
  },
  "type": "payment_intent.created"
}'),
	('evt_jvcQo1Z8lAQ2PS3SCsIrdEXf', 'charge.succeeded', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'ch_ooqZvZtzO53YtJIpPhRwB4g6', 'charge', NULL, '64544e0c-47e3-44a8-8f26-4495febce899', 'req_RBTGGI5GWyqFmY', true, '2027-01-04 15:27:58.764+00', '{
  "id": "evt_jvcQo1Z8lAQ2PS3SCsIrdEXf",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "ch_ooqZvZtzO53YtJIpPhRwB4g6",
      "object": "charge",
      "amount": 2600,
      "amount_captured": 2600,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": "txn_FGVXy2uZ3ZkkiwUVDBWIo5hn",
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null
      },
      "captured": true,
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "disputed": false,
      "failure_code": null,
      "failure_message": null,
      "livemode": false,
      "metadata": {},
      "on_behalf_of": null,
      "outcome": {
        "network_status": "approved_by_network",
        "reason": null,
        "risk_level": "normal",
        "type": "authorized"
      },
      "paid": true,
      "payment_intent": "pi_LNfhrPSMNFBaSEqpTvCJYWHx",
      "payment_method": "pm_card_visa",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "funding": "credit",
          "last4": "4242",
          "wallet": null
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "refunded": false,
      "review": null,
      "shipping": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_RBTGGI5GWyqFmY",
    "idempotency_key": "64544e0c-47e3-44a8-8f26-4495febce899"
  },
  "type": "charge.succeeded"
}'),
	('evt_83uxKjmrUmEmL5FvqwX15bAO', 'payment_intent.succeeded', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_LNfhrPSMNFBaSEqpTvCJYWHx', 'payment_intent', NULL, '64544e0c-47e3-44a8-8f26-4495febce899', 'req_RBTGGI5GWyqFmY', true, '2027-01-04 15:27:58.764+00', '{
  "id": "evt_83uxKjmrUmEmL5FvqwX15bAO",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_LNfhrPSMNFBaSEqpTvCJYWHx",
      "object": "payment_intent",
      "amount": 2600,
      "amount_capturable": 0,
      "amount_received": 2600,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": "ch_ooqZvZtzO53YtJIpPhRwB4g6",
      "livemode": false,
      "metadata": {},
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_visa",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_RBTGGI5GWyqFmY",
    "idempotency_key": "64544e0c-47e3-44a8-8f26-4495febce899"
  },
  "type": "payment_intent.succeeded"
}'),
	('evt_h35Cp2EdPoNlNigbfarAhYtW', 'payment_intent.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_gNISNqfP70tQF4NLv7gaLD2m', 'payment_intent', 'own-id-1', 'own-id-1', 'req_PwUpYBKZzxEnBA', true, '2027-01-04 15:27:58.77+00', '{
  "id": "evt_h35Cp2EdPoNlNigbfarAhYtW",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_gNISNqfP70tQF4NLv7gaLD2m",
      "object": "payment_intent",
      "amount": 2700,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "own-id-1"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_visa",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "requires_confirmation",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_PwUpYBKZzxEnBA",
    "idempotency_key": "own-id-1"
  },
  "type": "payment_intent.created"
}'),
	('evt_79uxXfVAQ5w6VMlhcsfqrdjd', 'charge.succeeded', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'ch_dofbjiyBx3IfYrqgepcTKARV', 'charge', 'own-id-1', 'own-id-1', 'req_PwUpYBKZzxEnBA', true, '2027-01-04 15:27:58.771+00', '{
  "id": "evt_79uxXfVAQ5w6VMlhcsfqrdjd",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "ch_dofbjiyBx3IfYrqgepcTKARV",
      "object": "charge",
      "amount": 2700,
      "amount_captured": 2700,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": "txn_a35o6AnBtgAjnju5Iv1TuaU5",
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null
      },
      "captured": true,
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "disputed": false,
      "failure_code": null,
      "failure_message": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "own-id-1"
      },
      "on_behalf_of": null,
      "outcome": {
        "network_status": "approved_by_network",
        "reason": null,
        "risk_level": "normal",
        "type": "authorized"
      },
      "paid": true,
      "payment_intent": "pi_gNISNqfP70tQF4NLv7gaLD2m",
      "payment_method": "pm_card_visa",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "funding": "credit",
          "last4": "4242",
          "wallet": null
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "refunded": false,
      "review": null,
      "shipping": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_PwUpYBKZzxEnBA",
    "idempotency_key": "own-id-1"
  },
  "type": "charge.succeeded"
}'),
	('evt_gjveDSnkXHpZREgNn3jNrHsM', 'payment_intent.succeeded', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_gNISNqfP70tQF4NLv7gaLD2m', 'payment_intent', 'own-id-1', 'own-id-1', 'req_PwUpYBKZzxEnBA', true, '2027-01-04 15:27:58.771+00', '{
  "id": "evt_gjveDSnkXHpZREgNn3jNrHsM",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_gNISNqfP70tQF4NLv7gaLD2m",
      "object": "payment_intent",
      "amount": 2700,
      "amount_capturable": 0,
      "amount_received": 2700,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": "ch_dofbjiyBx3IfYrqgepcTKARV",
      "livemode": false,
      "metadata": {
        "closeout_operation": "own-id-1"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_visa",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_PwUpYBKZzxEnBA",
    "idempotency_key": "own-id-1"
  },
  "type": "payment_intent.succeeded"
}'),
	('evt_md0sAg7JvxqsMbHkyTu8OsNh', 'payment_intent.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_SZ5Qcr27lrfGkH3G5YBT74H4', 'payment_intent', 'op_8ErkW97KgB1JJSHZvK5dG0E6qm', 'op_8ErkW97KgB1JJSHZvK5dG0E6qm', 'req_1bVETf6XBATCgM', true, '2027-01-04 15:27:58.778+00', '{
  "id": "evt_md0sAg7JvxqsMbHkyTu8OsNh",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_SZ5Qcr27lrfGkH3G5YBT74H4",
      "object": "payment_intent",
      "amount": 2800,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW97KgB1JJSHZvK5dG0E6qm"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_visa",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "requires_confirmation",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_1bVETf6XBATCgM",
    "idempotency_key": "op_8ErkW97KgB1JJSHZvK5dG0E6qm"
  },
  "type": "payment_intent.created"
}'),
	('evt_XsLDNEZR8i1M8YfOSw4schUe', 'charge.succeeded', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'ch_OMvkylobDYiGzwsEffYk2xUG', 'charge', 'op_8ErkW97KgB1JJSHZvK5dG0E6qm', 'op_8ErkW97KgB1JJSHZvK5dG0E6qm', 'req_1bVETf6XBATCgM', true, '2027-01-04 15:27:58.779+00', '{
  "id": "evt_XsLDNEZR8i1M8YfOSw4schUe",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "ch_OMvkylobDYiGzwsEffYk2xUG",
      "object": "charge",
      "amount": 2800,
      "amount_captured": 2800,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": "txn_zSNvJe1xVhVOIt7F5NByXSU1",
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null
      },
      "captured": true,
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "disputed": false,
      "failure_code": null,
      "failure_message": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW97KgB1JJSHZvK5dG0E6qm"
      },
      "on_behalf_of": null,
      "outcome": {
        "network_status": "approved_by_network",
        "reason": null,
        "risk_level": "normal",
        "type": "authorized"
      },
      "paid": true,
      "payment_intent": "pi_SZ5Qcr27lrfGkH3G5YBT74H4",
      "payment_method": "pm_card_visa",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "funding": "credit",
          "last4": "4242",
          "wallet": null
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "refunded": false,
      "review": null,
      "shipping": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_1bVETf6XBATCgM",
    "idempotency_key": "op_8ErkW97KgB1JJSHZvK5dG0E6qm"
  },
  "type": "charge.succeeded"
}'),
	('evt_Ti9HENK6lbRo45tjF5E4yAjw', 'customer.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'cus_xGBM3f9ujwF6NHyIgmMbGTFW', 'customer', 'op_8ErkW9HY7HRtHhEE2tcJ7iRjBp', 'op_8ErkW9HY7HRtHhEE2tcJ7iRjBp', 'req_1dmz7pEo5W2yfT', true, '2027-01-04 15:27:58.819+00', '{
  "id": "evt_Ti9HENK6lbRo45tjF5E4yAjw",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "cus_xGBM3f9ujwF6NHyIgmMbGTFW",
      "object": "customer",
      "address": null,
      "balance": 0,
      "created": 1799076478,
      "currency": null,
      "default_source": null,
      "delinquent": false,
      "description": null,
      "email": null,
      "invoice_prefix": null,
      "invoice_settings": {
        "custom_fields": null,
        "default_payment_method": null,
        "footer": null
      },
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW9HY7HRtHhEE2tcJ7iRjBp"
      },
      "name": null,
      "next_invoice_sequence": 1,
      "phone": null,
      "preferred_locales": [],
      "shipping": null,
      "tax_exempt": "none",
      "test_clock": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_1dmz7pEo5W2yfT",
    "idempotency_key": "op_8ErkW9HY7HRtHhEE2tcJ7iRjBp"
  },
  "type": "customer.created"
}'),
	('evt_s5lmL4U4Gn2wYn6AvcPqZ0AQ', 'payment_intent.succeeded', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_SZ5Qcr27lrfGkH3G5YBT74H4', 'payment_intent', 'op_8ErkW97KgB1JJSHZvK5dG0E6qm', 'op_8ErkW97KgB1JJSHZvK5dG0E6qm', 'req_1bVETf6XBATCgM', true, '2027-01-04 15:27:58.78+00', '{
  "id": "evt_s5lmL4U4Gn2wYn6AvcPqZ0AQ",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_SZ5Qcr27lrfGkH3G5YBT74H4",
      "object": "payment_intent",
      "amount": 2800,
      "amount_capturable": 0,
      "amount_received": 2800,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": "ch_OMvkylobDYiGzwsEffYk2xUG",
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW97KgB1JJSHZvK5dG0E6qm"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_visa",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_1bVETf6XBATCgM",
    "idempotency_key": "op_8ErkW97KgB1JJSHZvK5dG0E6qm"
  },
  "type": "payment_intent.succeeded"
}'),
	('evt_ZEP70L8ivUNkeAIh2E6uiRni', 'payment_intent.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_LRnnfYgRObpYIQpQzNkuVjlP', 'payment_intent', 'op_8ErkW98qxhQ1lZefBDZ6KYSrFQ', 'op_8ErkW98qxhQ1lZefBDZ6KYSrFQ', 'req_ZOXtqHgpxxgTZt', true, '2027-01-04 15:27:58.784+00', '{
  "id": "evt_ZEP70L8ivUNkeAIh2E6uiRni",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_LRnnfYgRObpYIQpQzNkuVjlP",
      "object": "payment_intent",
      "amount": 2900,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW98qxhQ1lZefBDZ6KYSrFQ"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_chargeDeclined",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "requires_confirmation",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_ZOXtqHgpxxgTZt",
    "idempotency_key": "op_8ErkW98qxhQ1lZefBDZ6KYSrFQ"
  },
  "type": "payment_intent.created"
}'),
	('evt_JEnsZgjYeau3D6EtZ2uH0Te4', 'payment_intent.payment_failed', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_LRnnfYgRObpYIQpQzNkuVjlP', 'payment_intent', 'op_8ErkW98qxhQ1lZefBDZ6KYSrFQ', 'op_8ErkW98qxhQ1lZefBDZ6KYSrFQ', 'req_ZOXtqHgpxxgTZt', true, '2027-01-04 15:27:58.785+00', '{
  "id": "evt_JEnsZgjYeau3D6EtZ2uH0Te4",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_LRnnfYgRObpYIQpQzNkuVjlP",
      "object": "payment_intent",
      "amount": 2900,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": {
        "type": "card_error",
        "code": "card_declined",
        "message": "Your card was declined.",
        "decline_code": "generic_decline",
        "charge": "ch_03NEIifdyWPZrnykBJpSS1zQ"
      },
      "latest_charge": "ch_03NEIifdyWPZrnykBJpSS1zQ",
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW98qxhQ1lZefBDZ6KYSrFQ"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": null,
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "requires_payment_method",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_ZOXtqHgpxxgTZt",
    "idempotency_key": "op_8ErkW98qxhQ1lZefBDZ6KYSrFQ"
  },
  "type": "payment_intent.payment_failed"
}'),
	('evt_VhsVYkLP4abQSsNIuLtDuVJs', 'charge.failed', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'ch_03NEIifdyWPZrnykBJpSS1zQ', 'charge', 'op_8ErkW98qxhQ1lZefBDZ6KYSrFQ', 'op_8ErkW98qxhQ1lZefBDZ6KYSrFQ', 'req_ZOXtqHgpxxgTZt', true, '2027-01-04 15:27:58.785+00', '{
  "id": "evt_VhsVYkLP4abQSsNIuLtDuVJs",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "ch_03NEIifdyWPZrnykBJpSS1zQ",
      "object": "charge",
      "amount": 2900,
      "amount_captured": 0,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": null,
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null
      },
      "captured": false,
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "disputed": false,
      "failure_code": "card_declined",
      "failure_message": "Your card was declined.",
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW98qxhQ1lZefBDZ6KYSrFQ"
      },
      "on_behalf_of": null,
      "outcome": {
        "network_status": "declined_by_network",
        "reason": null,
        "risk_level": "normal",
        "type": "issuer_declined"
      },
      "paid": false,
      "payment_intent": "pi_LRnnfYgRObpYIQpQzNkuVjlP",
      "payment_method": "pm_card_chargeDeclined",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "funding": "credit",
          "last4": "4242",
          "wallet": null
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "refunded": false,
      "review": null,
      "shipping": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "status": "failed",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_ZOXtqHgpxxgTZt",
    "idempotency_key": "op_8ErkW98qxhQ1lZefBDZ6KYSrFQ"
  },
  "type": "charge.failed"
}'),
	('evt_CPjMMwQy4dcjeikOZnw6ceSW', 'customer.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'cus_z2I9TqGvzQ4CmFZfqllTkLNW', 'customer', 'op_8ErkW9Ivd1PtHHRCdNzM3KdR6l', 'op_8ErkW9Ivd1PtHHRCdNzM3KdR6l', 'req_YmLDgZR8mlyOFi', true, '2027-01-04 15:27:58.823+00', '{
  "id": "evt_CPjMMwQy4dcjeikOZnw6ceSW",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "cus_z2I9TqGvzQ4CmFZfqllTkLNW",
      "object": "customer",
      "address": null,
      "balance": 0,
      "created": 1799076478,
      "currency": null,
      "default_source": null,
      "delinquent": false,
      "description": null,
      "email": null,
      "invoice_prefix": null,
      "invoice_settings": {
        "custom_fields": null,
        "default_payment_method": null,
        "footer": null
      },
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW9Ivd1PtHHRCdNzM3KdR6l"
      },
      "name": null,
      "next_invoice_sequence": 1,
      "phone": null,
      "preferred_locales": [],
      "shipping": null,
      "tax_exempt": "none",
      "test_clock": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_YmLDgZR8mlyOFi",
    "idempotency_key": "op_8ErkW9Ivd1PtHHRCdNzM3KdR6l"
  },
  "type": "customer.created"
}'),
	('evt_tqXXmm8XIJZjCjl4PO4yhmq7', 'payment_intent.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_Xa1qNwjava62cZZ9pb0wGN3D', 'payment_intent', 'op_8ErkW99bg78dB4sastmPnKKj9O', 'op_8ErkW99bg78dB4sastmPnKKj9O', 'req_FaCFKCgB6FAJBQ', true, '2027-01-04 15:27:58.789+00', '{
  "id": "evt_tqXXmm8XIJZjCjl4PO4yhmq7",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_Xa1qNwjava62cZZ9pb0wGN3D",
      "object": "payment_intent",
      "amount": 3000,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW99bg78dB4sastmPnKKj9O"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_visa",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "requires_confirmation",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_FaCFKCgB6FAJBQ",
    "idempotency_key": "op_8ErkW99bg78dB4sastmPnKKj9O"
  },
  "type": "payment_intent.created"
}'),
	('evt_5GgK2HKFsmqnEMc1Mo9bJUXS', 'payment_intent.succeeded', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_Xa1qNwjava62cZZ9pb0wGN3D', 'payment_intent', 'op_8ErkW99bg78dB4sastmPnKKj9O', 'op_8ErkW99bg78dB4sastmPnKKj9O', 'req_FaCFKCgB6FAJBQ', true, '2027-01-04 15:27:58.79+00', '{
  "id": "evt_5GgK2HKFsmqnEMc1Mo9bJUXS",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_Xa1qNwjava62cZZ9pb0wGN3D",
      "object": "payment_intent",
      "amount": 3000,
      "amount_capturable": 0,
      "amount_received": 3000,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": "ch_R3oWDYK5piLjwvgA8uo8AXig",
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW99bg78dB4sastmPnKKj9O"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_visa",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_FaCFKCgB6FAJBQ",
    "idempotency_key": "op_8ErkW99bg78dB4sastmPnKKj9O"
  },
  "type": "payment_intent.succeeded"
}'),
	('evt_sFA25S4Lvd3Ymn656WmI3cu2', 'charge.succeeded', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'ch_R3oWDYK5piLjwvgA8uo8AXig', 'charge', 'op_8ErkW99bg78dB4sastmPnKKj9O', 'op_8ErkW99bg78dB4sastmPnKKj9O', 'req_FaCFKCgB6FAJBQ', true, '2027-01-04 15:27:58.79+00', '{
  "id": "evt_sFA25S4Lvd3Ymn656WmI3cu2",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "ch_R3oWDYK5piLjwvgA8uo8AXig",
      "object": "charge",
      "amount": 3000,
      "amount_captured": 3000,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": "txn_smK8psKx20jbVbCh2mxm0Ndn",
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null
      },
      "captured": true,
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "disputed": false,
      "failure_code": null,
      "failure_message": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW99bg78dB4sastmPnKKj9O"
      },
      "on_behalf_of": null,
      "outcome": {
        "network_status": "approved_by_network",
        "reason": null,
        "risk_level": "normal",
        "type": "authorized"
      },
      "paid": true,
      "payment_intent": "pi_Xa1qNwjava62cZZ9pb0wGN3D",
      "payment_method": "pm_card_visa",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "funding": "credit",
          "last4": "4242",
          "wallet": null
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "refunded": false,
      "review": null,
      "shipping": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_FaCFKCgB6FAJBQ",
    "idempotency_key": "op_8ErkW99bg78dB4sastmPnKKj9O"
  },
  "type": "charge.succeeded"
}'),
	('evt_kMIWjSKzueAAPHrbUuYJVnJe', 'payment_intent.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_HOPAXUM9UbRX4XoVK5Y8e0Ak', 'payment_intent', NULL, '62815551-29c2-4f27-8cd8-3a849bf39b90', 'req_wNbzqaHrTQ9FSE', true, '2027-01-04 15:27:58.8+00', '{
  "id": "evt_kMIWjSKzueAAPHrbUuYJVnJe",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_HOPAXUM9UbRX4XoVK5Y8e0Ak",
      "object": "payment_intent",
      "amount": 3300,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": null,
      "livemode": false,
      "metadata": {},
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_visa",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "requires_confirmation",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_wNbzqaHrTQ9FSE",
    "idempotency_key": "62815551-29c2-4f27-8cd8-3a849bf39b90"
  },
  "type": "payment_intent.created"
}'),
	('evt_aYpRMqjwjUdVkAIS1jr9Wk26', 'charge.succeeded', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'ch_8TYSS8BT7B7EbpKnEfWJyJM1', 'charge', NULL, '62815551-29c2-4f27-8cd8-3a849bf39b90', 'req_wNbzqaHrTQ9FSE', true, '2027-01-04 15:27:58.8+00', '{
  "id": "evt_aYpRMqjwjUdVkAIS1jr9Wk26",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "ch_8TYSS8BT7B7EbpKnEfWJyJM1",
      "object": "charge",
      "amount": 3300,
      "amount_captured": 3300,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": "txn_U0iZuecyabevgXpQgrikkKku",
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null
      },
      "captured": true,
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "disputed": false,
      "failure_code": null,
      "failure_message": null,
      "livemode": false,
      "metadata": {},
      "on_behalf_of": null,
      "outcome": {
        "network_status": "approved_by_network",
        "reason": null,
        "risk_level": "normal",
        "type": "authorized"
      },
      "paid": true,
      "payment_intent": "pi_HOPAXUM9UbRX4XoVK5Y8e0Ak",
      "payment_method": "pm_card_visa",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "funding": "credit",
          "last4": "4242",
          "wallet": null
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "refunded": false,
      "review": null,
      "shipping": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_wNbzqaHrTQ9FSE",
    "idempotency_key": "62815551-29c2-4f27-8cd8-3a849bf39b90"
  },
  "type": "charge.succeeded"
}'),
	('evt_vvJUnhS0BmwbOGWeRab8JM52', 'payment_intent.succeeded', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_HOPAXUM9UbRX4XoVK5Y8e0Ak', 'payment_intent', NULL, '62815551-29c2-4f27-8cd8-3a849bf39b90', 'req_wNbzqaHrTQ9FSE', true, '2027-01-04 15:27:58.8+00', '{
  "id": "evt_vvJUnhS0BmwbOGWeRab8JM52",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_HOPAXUM9UbRX4XoVK5Y8e0Ak",
      "object": "payment_intent",
      "amount": 3300,
      "amount_capturable": 0,
      "amount_received": 3300,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": "ch_8TYSS8BT7B7EbpKnEfWJyJM1",
      "livemode": false,
      "metadata": {},
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_visa",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_wNbzqaHrTQ9FSE",
    "idempotency_key": "62815551-29c2-4f27-8cd8-3a849bf39b90"
  },
  "type": "payment_intent.succeeded"
}'),
	('evt_5qfmU6WzJYASuW2mt8wCQ0TC', 'payment_intent.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_l9i8mvcjD8N1egGeWyqCsrL5', 'payment_intent', 'op_8ErkW9D9Sf9LewUzJvHyKf90a2', 'op_8ErkW9D9Sf9LewUzJvHyKf90a2', 'req_CjTSGBhQmKB8iW', true, '2027-01-04 15:27:58.801+00', '{
  "id": "evt_5qfmU6WzJYASuW2mt8wCQ0TC",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_l9i8mvcjD8N1egGeWyqCsrL5",
      "object": "payment_intent",
      "amount": 3400,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW9D9Sf9LewUzJvHyKf90a2"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_visa",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "requires_confirmation",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_CjTSGBhQmKB8iW",
    "idempotency_key": "op_8ErkW9D9Sf9LewUzJvHyKf90a2"
  },
  "type": "payment_intent.created"
}'),
	('evt_fj5cwlijSoHuGK6565wAfWqj', 'payment_intent.succeeded', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_l9i8mvcjD8N1egGeWyqCsrL5', 'payment_intent', 'op_8ErkW9D9Sf9LewUzJvHyKf90a2', 'op_8ErkW9D9Sf9LewUzJvHyKf90a2', 'req_CjTSGBhQmKB8iW', true, '2027-01-04 15:27:58.802+00', '{
  "id": "evt_fj5cwlijSoHuGK6565wAfWqj",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_l9i8mvcjD8N1egGeWyqCsrL5",
      "object": "payment_intent",
      "amount": 3400,
      "amount_capturable": 0,
      "amount_received": 3400,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": "ch_7mJgQYgn2rBb8FTs1L7H6DDy",
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW9D9Sf9LewUzJvHyKf90a2"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_visa",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_CjTSGBhQmKB8iW",
    "idempotency_key": "op_8ErkW9D9Sf9LewUzJvHyKf90a2"
  },
  "type": "payment_intent.succeeded"
}'),
	('evt_uZYlW8xDNT2mQUYTC1QNeNXG', 'charge.succeeded', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'ch_7mJgQYgn2rBb8FTs1L7H6DDy', 'charge', 'op_8ErkW9D9Sf9LewUzJvHyKf90a2', 'op_8ErkW9D9Sf9LewUzJvHyKf90a2', 'req_CjTSGBhQmKB8iW', true, '2027-01-04 15:27:58.802+00', '{
  "id": "evt_uZYlW8xDNT2mQUYTC1QNeNXG",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "ch_7mJgQYgn2rBb8FTs1L7H6DDy",
      "object": "charge",
      "amount": 3400,
      "amount_captured": 3400,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": "txn_0qfQiCeCatUKZCYBWw2qNgRV",
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null
      },
      "captured": true,
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "disputed": false,
      "failure_code": null,
      "failure_message": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW9D9Sf9LewUzJvHyKf90a2"
      },
      "on_behalf_of": null,
      "outcome": {
        "network_status": "approved_by_network",
        "reason": null,
        "risk_level": "normal",
        "type": "authorized"
      },
      "paid": true,
      "payment_intent": "pi_l9i8mvcjD8N1egGeWyqCsrL5",
      "payment_method": "pm_card_visa",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "funding": "credit",
          "last4": "4242",
          "wallet": null
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "refunded": false,
      "review": null,
      "shipping": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_CjTSGBhQmKB8iW",
    "idempotency_key": "op_8ErkW9D9Sf9LewUzJvHyKf90a2"
  },
  "type": "charge.succeeded"
}'),
	('evt_48wSZpWoAJFiChP6brhGsDQb', 'charge.refunded', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'ch_7mJgQYgn2rBb8FTs1L7H6DDy', 'charge', 'op_8ErkW9D9Sf9LewUzJvHyKf90a2', 'op_8ErkW9ECOvnbLBcCy9UusvzTR3', 'req_4KqvXEzsIjBxuZ', true, '2027-01-04 15:27:58.807+00', '{
  "id": "evt_48wSZpWoAJFiChP6brhGsDQb",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "ch_7mJgQYgn2rBb8FTs1L7H6DDy",
      "object": "charge",
      "amount": 3400,
      "amount_captured": 3400,
      "amount_refunded": 3400,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": "txn_0qfQiCeCatUKZCYBWw2qNgRV",
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null
      },
      "captured": true,
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "disputed": false,
      "failure_code": null,
      "failure_message": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW9D9Sf9LewUzJvHyKf90a2"
      },
      "on_behalf_of": null,
      "outcome": {
        "network_status": "approved_by_network",
        "reason": null,
        "risk_level": "normal",
        "type": "authorized"
      },
      "paid": true,
      "payment_intent": "pi_l9i8mvcjD8N1egGeWyqCsrL5",
      "payment_method": "pm_card_visa",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "funding": "credit",
          "last4": "4242",
          "wallet": null
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "refunded": true,
      "review": null,
      "shipping": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_4KqvXEzsIjBxuZ",
    "idempotency_key": "op_8ErkW9ECOvnbLBcCy9UusvzTR3"
  },
  "type": "charge.refunded"
}'),
	('evt_4SsYgXE4SHwIhMAc8hmuwXQC', 'refund.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 're_SHbwkCLgT21ns1PktYDyh6M0', 'refund', 'op_8ErkW9ECOvnbLBcCy9UusvzTR3', 'op_8ErkW9ECOvnbLBcCy9UusvzTR3', 'req_4KqvXEzsIjBxuZ', true, '2027-01-04 15:27:58.807+00', '{
  "id": "evt_4SsYgXE4SHwIhMAc8hmuwXQC",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "re_SHbwkCLgT21ns1PktYDyh6M0",
      "object": "refund",
      "amount": 3400,
      "balance_transaction": "txn_UEvPJ6Sp2x11ZyutAsjsn2OH",
      "charge": "ch_7mJgQYgn2rBb8FTs1L7H6DDy",
      "created": 1799076478,
      "currency": "usd",
      "failure_reason": null,
      "metadata": {
        "closeout_operation": "op_8ErkW9ECOvnbLBcCy9UusvzTR3"
      },
      "payment_intent": "pi_l9i8mvcjD8N1egGeWyqCsrL5",
      "reason": null,
      "receipt_number": null,
      "status": "succeeded",
      "transfer_reversal": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_4KqvXEzsIjBxuZ",
    "idempotency_key": "op_8ErkW9ECOvnbLBcCy9UusvzTR3"
  },
  "type": "refund.created"
}'),
	('evt_esGghmrW0Chy8KkcznRkgDEy', 'refund.failed', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 're_SHbwkCLgT21ns1PktYDyh6M0', 'refund', 'op_8ErkW9ECOvnbLBcCy9UusvzTR3', NULL, NULL, true, '2027-01-04 15:27:58.808+00', '{
  "id": "evt_esGghmrW0Chy8KkcznRkgDEy",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "re_SHbwkCLgT21ns1PktYDyh6M0",
      "object": "refund",
      "amount": 3400,
      "balance_transaction": "txn_UEvPJ6Sp2x11ZyutAsjsn2OH",
      "charge": "ch_7mJgQYgn2rBb8FTs1L7H6DDy",
      "created": 1799076478,
      "currency": "usd",
      "failure_reason": null,
      "metadata": {
        "closeout_operation": "op_8ErkW9ECOvnbLBcCy9UusvzTR3"
      },
      "payment_intent": "pi_l9i8mvcjD8N1egGeWyqCsrL5",
      "reason": null,
      "receipt_number": null,
      "status": "failed",
      "transfer_reversal": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": null,
    "idempotency_key": null
  },
  "type": "refund.failed"
}'),
	('evt_uOjFh9XhCp726LKfv41M3Wtj', 'payment_intent.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_IIpsEX1JLnvqMZSWgo7DRSDp', 'payment_intent', 'op_8ErkW9FKhy2IgdB11QaQzFx0Fm', 'op_8ErkW9FKhy2IgdB11QaQzFx0Fm', 'req_1lzHQmb0LS2r3U', true, '2027-01-04 15:27:58.811+00', '{
  "id": "evt_uOjFh9XhCp726LKfv41M3Wtj",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_IIpsEX1JLnvqMZSWgo7DRSDp",
      "object": "payment_intent",
      "amount": 3500,
      "amount_capturable": 0,
      "amount_received": 0,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW9FKhy2IgdB11QaQzFx0Fm"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_visa",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "requires_confirmation",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_1lzHQmb0LS2r3U",
    "idempotency_key": "op_8ErkW9FKhy2IgdB11QaQzFx0Fm"
  },
  "type": "payment_intent.created"
}'),
	('evt_i2RyoOvb6AEAePbv4mm9GXQc', 'charge.succeeded', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'ch_ZKvTg20cAzuNRjfTUETi6hOR', 'charge', 'op_8ErkW9FKhy2IgdB11QaQzFx0Fm', 'op_8ErkW9FKhy2IgdB11QaQzFx0Fm', 'req_1lzHQmb0LS2r3U', true, '2027-01-04 15:27:58.812+00', '{
  "id": "evt_i2RyoOvb6AEAePbv4mm9GXQc",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "ch_ZKvTg20cAzuNRjfTUETi6hOR",
      "object": "charge",
      "amount": 3500,
      "amount_captured": 3500,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": "txn_NWmBVtbygCCMEJSkco13tjfb",
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null
      },
      "captured": true,
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "disputed": false,
      "failure_code": null,
      "failure_message": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW9FKhy2IgdB11QaQzFx0Fm"
      },
      "on_behalf_of": null,
      "outcome": {
        "network_status": "approved_by_network",
        "reason": null,
        "risk_level": "normal",
        "type": "authorized"
      },
      "paid": true,
      "payment_intent": "pi_IIpsEX1JLnvqMZSWgo7DRSDp",
      "payment_method": "pm_card_visa",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "funding": "credit",
          "last4": "4242",
          "wallet": null
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "refunded": false,
      "review": null,
      "shipping": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_1lzHQmb0LS2r3U",
    "idempotency_key": "op_8ErkW9FKhy2IgdB11QaQzFx0Fm"
  },
  "type": "charge.succeeded"
}'),
	('evt_vbGXVbw2UdZYIeYSQn6wLgxM', 'payment_intent.succeeded', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'pi_IIpsEX1JLnvqMZSWgo7DRSDp', 'payment_intent', 'op_8ErkW9FKhy2IgdB11QaQzFx0Fm', 'op_8ErkW9FKhy2IgdB11QaQzFx0Fm', 'req_1lzHQmb0LS2r3U', true, '2027-01-04 15:27:58.812+00', '{
  "id": "evt_vbGXVbw2UdZYIeYSQn6wLgxM",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "pi_IIpsEX1JLnvqMZSWgo7DRSDp",
      "object": "payment_intent",
      "amount": 3500,
      "amount_capturable": 0,
      "amount_received": 3500,
      "application": null,
      "application_fee_amount": null,
      "automatic_payment_methods": null,
      "canceled_at": null,
      "cancellation_reason": null,
      "capture_method": "automatic",
      "client_secret": "[redacted]",
      "confirmation_method": "automatic",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "last_payment_error": null,
      "latest_charge": "ch_ZKvTg20cAzuNRjfTUETi6hOR",
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW9FKhy2IgdB11QaQzFx0Fm"
      },
      "next_action": null,
      "on_behalf_of": null,
      "payment_method": "pm_card_visa",
      "payment_method_options": {
        "card": {
          "installments": null,
          "network": null,
          "request_three_d_secure": "automatic"
        }
      },
      "payment_method_types": [
        "card"
      ],
      "processing": null,
      "receipt_email": null,
      "review": null,
      "setup_future_usage": null,
      "shipping": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_1lzHQmb0LS2r3U",
    "idempotency_key": "op_8ErkW9FKhy2IgdB11QaQzFx0Fm"
  },
  "type": "payment_intent.succeeded"
}'),
	('evt_vkGh1sbiKUFzSvJLuv28GncV', 'refund.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 're_wyrFUfyiPuaz7H9I5h5D5SJv', 'refund', 'op_8ErkW9Gg48sXfLw90y6HyNkP0x', 'op_8ErkW9Gg48sXfLw90y6HyNkP0x', 'req_PQh7TKM83vNoxt', true, '2027-01-04 15:27:58.816+00', '{
  "id": "evt_vkGh1sbiKUFzSvJLuv28GncV",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "re_wyrFUfyiPuaz7H9I5h5D5SJv",
      "object": "refund",
      "amount": 3500,
      "balance_transaction": "txn_vzqWcXtvt0pR4wYioKRFVfbJ",
      "charge": "ch_ZKvTg20cAzuNRjfTUETi6hOR",
      "created": 1799076478,
      "currency": "usd",
      "failure_reason": null,
      "metadata": {
        "closeout_operation": "op_8ErkW9Gg48sXfLw90y6HyNkP0x"
      },
      "payment_intent": "pi_IIpsEX1JLnvqMZSWgo7DRSDp",
      "reason": null,
      "receipt_number": null,
      "status": "succeeded",
      "transfer_reversal": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_PQh7TKM83vNoxt",
    "idempotency_key": "op_8ErkW9Gg48sXfLw90y6HyNkP0x"
  },
  "type": "refund.created"
}'),
	('evt_z3WTfVVXnmVZ47sXNC74zor1', 'charge.refunded', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'ch_ZKvTg20cAzuNRjfTUETi6hOR', 'charge', 'op_8ErkW9FKhy2IgdB11QaQzFx0Fm', 'op_8ErkW9Gg48sXfLw90y6HyNkP0x', 'req_PQh7TKM83vNoxt', true, '2027-01-04 15:27:58.816+00', '{
  "id": "evt_z3WTfVVXnmVZ47sXNC74zor1",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "ch_ZKvTg20cAzuNRjfTUETi6hOR",
      "object": "charge",
      "amount": 3500,
      "amount_captured": 3500,
      "amount_refunded": 3500,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": "txn_NWmBVtbygCCMEJSkco13tjfb",
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null
      },
      "captured": true,
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "description": null,
      "disputed": false,
      "failure_code": null,
      "failure_message": null,
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW9FKhy2IgdB11QaQzFx0Fm"
      },
      "on_behalf_of": null,
      "outcome": {
        "network_status": "approved_by_network",
        "reason": null,
        "risk_level": "normal",
        "type": "authorized"
      },
      "paid": true,
      "payment_intent": "pi_IIpsEX1JLnvqMZSWgo7DRSDp",
      "payment_method": "pm_card_visa",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "funding": "credit",
          "last4": "4242",
          "wallet": null
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "refunded": true,
      "review": null,
      "shipping": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_PQh7TKM83vNoxt",
    "idempotency_key": "op_8ErkW9Gg48sXfLw90y6HyNkP0x"
  },
  "type": "charge.refunded"
}'),
	('evt_bvGPNWG6ZapiUTNtCmgUn43F', 'refund.failed', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 're_wyrFUfyiPuaz7H9I5h5D5SJv', 'refund', 'op_8ErkW9Gg48sXfLw90y6HyNkP0x', NULL, NULL, true, '2027-01-04 15:27:58.817+00', '{
  "id": "evt_bvGPNWG6ZapiUTNtCmgUn43F",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "re_wyrFUfyiPuaz7H9I5h5D5SJv",
      "object": "refund",
      "amount": 3500,
      "balance_transaction": "txn_vzqWcXtvt0pR4wYioKRFVfbJ",
      "charge": "ch_ZKvTg20cAzuNRjfTUETi6hOR",
      "created": 1799076478,
      "currency": "usd",
      "failure_reason": null,
      "metadata": {
        "closeout_operation": "op_8ErkW9Gg48sXfLw90y6HyNkP0x"
      },
      "payment_intent": "pi_IIpsEX1JLnvqMZSWgo7DRSDp",
      "reason": null,
      "receipt_number": null,
      "status": "failed",
      "transfer_reversal": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": null,
    "idempotency_key": null
  },
  "type": "refund.failed"
}'),
	('evt_qCQ7IqYcyqSV0vqyls6d1oOo', 'customer.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'cus_XegRNGe1V2zunQKyQ5oDuALO', 'customer', 'op_8ErkW9JTZQVlyjgo5GifCP29ko', 'key-sensitive-customer', 'req_Z21v6e1dShaZIE', true, '2027-01-04 15:27:58.825+00', '{
  "id": "evt_qCQ7IqYcyqSV0vqyls6d1oOo",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "cus_XegRNGe1V2zunQKyQ5oDuALO",
      "object": "customer",
      "address": null,
      "balance": 0,
      "created": 1799076478,
      "currency": null,
      "default_source": null,
      "delinquent": false,
      "description": null,
      "email": null,
      "invoice_prefix": null,
      "invoice_settings": {
        "custom_fields": null,
        "default_payment_method": null,
        "footer": null
      },
      "livemode": false,
      "metadata": {
        "closeout_operation": "op_8ErkW9JTZQVlyjgo5GifCP29ko"
      },
      "name": null,
      "next_invoice_sequence": 1,
      "phone": null,
      "preferred_locales": [],
      "shipping": null,
      "tax_exempt": "none",
      "test_clock": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_Z21v6e1dShaZIE",
    "idempotency_key": "key-sensitive-customer"
  },
  "type": "customer.created"
}'),
	('evt_t2SHmLjg8WNtvx963Mylt13H', 'customer.tax_id.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'txi_lV6hmCtltdCLMLgvmcIz5E6K', 'tax_id', NULL, 'key-sensitive-tax-id', 'req_mLholDFKdhbBjC', true, '2027-01-04 15:27:58.828+00', '{
  "id": "evt_t2SHmLjg8WNtvx963Mylt13H",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "txi_lV6hmCtltdCLMLgvmcIz5E6K",
      "object": "tax_id",
      "country": null,
      "created": 1799076478,
      "customer": null,
      "livemode": false,
      "type": "eu_vat",
      "value": "DESENSITIVE1"
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_mLholDFKdhbBjC",
    "idempotency_key": "key-sensitive-tax-id"
  },
  "type": "customer.tax_id.created"
}'),
	('evt_L0QU86GvXfAbYZYZCxy3gcub', 'billing_portal.session.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'bps_O8wgpthr2skuAjZdEpuzWgzE', 'billing_portal.session', NULL, NULL, NULL, true, '2027-01-04 15:27:58.852+00', '{
  "id": "evt_L0QU86GvXfAbYZYZCxy3gcub",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "bps_O8wgpthr2skuAjZdEpuzWgzE",
      "object": "billing_portal.session",
      "created": 1799076478,
      "customer": null,
      "livemode": false,
      "return_url": null,
      "url": "https://billing.stripe.com/p/session/SENSITIVE6"
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": null,
    "idempotency_key": null
  },
  "type": "billing_portal.session.created"
}'),
	('evt_HUHY1MS7bDSU9xWTadYXNdLL', 'invoice.created', '', false, '2026-12-16.endive', '2027-01-04 15:27:58+00', 'in_HOhrVAiBldyh6dapwJyjVs63', 'invoice', NULL, NULL, NULL, true, '2027-01-04 15:27:58.854+00', '{
  "id": "evt_HUHY1MS7bDSU9xWTadYXNdLL",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799076478,
  "data": {
    "object": {
      "id": "in_HOhrVAiBldyh6dapwJyjVs63",
      "object": "invoice",
      "amount_due": 1000,
      "amount_paid": 0,
      "amount_remaining": 1000,
      "attempt_count": 0,
      "attempted": false,
      "auto_advance": false,
      "billing_reason": "manual",
      "collection_method": "charge_automatically",
      "created": 1799076478,
      "currency": "usd",
      "customer": null,
      "default_payment_method": null,
      "description": null,
      "due_date": null,
      "lines": {
        "object": "list",
        "data": [],
        "has_more": false,
        "url": ""
      },
      "livemode": false,
      "metadata": {},
      "number": null,
      "parent": null,
      "status": "draft",
      "status_transitions": {
        "finalized_at": null,
        "marked_uncollectible_at": null,
        "paid_at": null,
        "voided_at": null
      },
      "subtotal": 1000,
      "test_clock": null,
      "total": 1000,
      "customer_tax_ids": [
        {
          "type": "eu_vat",
          "value": "DESENSITIVE1"
        }
      ]
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": null,
    "idempotency_key": null
  },
  "type": "invoice.created"
}');
INSERT INTO closeout.findings VALUES
	('fnd_8ErkW9FPHQ9LhtgGnOl8CHHnLe', 'reversal', 'op_8ErkW9ECOvnbLBcCy9UusvzTR3', '', 're_SHbwkCLgT21ns1PktYDyh6M0', 're_SHbwkCLgT21ns1PktYDyh6M0 had succeeded, and has now failed.', '2027-01-04 15:27:58.809+00', NULL, NULL, NULL),
	('fnd_8ErkW9HWpFvhYhC3olGSmbXyyh', 'reversal', 'op_8ErkW9Gg48sXfLw90y6HyNkP0x', '', 're_wyrFUfyiPuaz7H9I5h5D5SJv', 're_wyrFUfyiPuaz7H9I5h5D5SJv had succeeded, and has now failed.', '2027-01-04 15:27:58.817+00', '2027-01-06 16:27:59.756518+00', 'admin', 'Seen with rkcs_test_SENSITIVE7.');
INSERT INTO closeout.imports VALUES
	('imp_8ErkW5pP9czsGnoFje9Ww2Y9lC', 'events', '', '/v1/events', '', NULL, 1799076176, 0, 0, false, false, '2027-01-04 15:27:57.994+00', 'complete', 1, 0, 1, 0, 0, 0, NULL, NULL, '2027-01-04 15:27:58.00815+00', true),
	('imp_8ErkWftH1buCYheDt184iDHXwM', 'scan', '', '/v1/charges', '', NULL, 1799338982, 0, 0, false, false, '2027-01-07 16:28:06.588+00', 'complete', 1, 0, 1, 0, 0, 0, NULL, NULL, '2027-01-07 16:28:06.59098+00', true),
	('imp_8ErkWpAQpBdZrdyQ9WzFRVkTFT', 'scan', '', '/v1/charges', '', NULL, 1799339275, 0, 0, false, false, '2027-01-07 16:28:08.798+00', 'complete', 1, 0, 1, 0, 0, 0, NULL, NULL, '2027-01-07 16:28:08.808566+00', true),
	('imp_8ErkW9T2JxqOYMEFtTOlWmNb2C', 'user', '', '/v1/balance_transactions', '', NULL, 0, 0, 0, false, false, '2027-01-04 15:27:58.861+00', 'complete', 1, 0, 1, 12, 0, 0, NULL, NULL, '2027-01-04 15:27:58.871957+00', true),
	('imp_8ErkW9QEGCwkd7DYCXuBkyjwSJ', 'user', '', '/v1/charges', '', NULL, 0, 0, 5, false, false, '2027-01-04 15:27:58.85+00', 'complete', 4, 0, 7, 0, 0, 17, NULL, NULL, '2027-01-04 15:27:58.882534+00', true),
	('imp_8ErkWxwn44maZhVKo1AXjr8NdP', 'scan', '', '/v1/charges', '', NULL, 1799339275, 0, 0, false, false, '2027-01-07 16:28:10.892+00', 'complete', 1, 0, 1, 0, 0, 0, NULL, NULL, '2027-01-07 16:28:10.894066+00', true),
	('imp_8ErkWC9BDTnbWCU0weHpik38ZB', 'settle', '', '/v1/events', '', NULL, 1798899178, 0, 0, false, false, '2027-01-06 16:27:59.5+00', 'complete', 1, 0, 1, 0, 0, 63, NULL, NULL, '2027-01-06 16:27:59.516745+00', true),
	('imp_8ErkWC9B17KiSq8n3FSf6S9RdU', 'settle', '', '/v1/payment_intents', '', NULL, 1798899178, 0, 0, false, false, '2027-01-06 16:27:59.5+00', 'complete', 2, 0, 2, 3, 0, 80, NULL, NULL, '2027-01-06 16:27:59.524123+00', true),
	('imp_8ErkWC9hENCS79YZiJYsfasLBj', 'events', '', '/v1/events', '', NULL, 1799076176, 0, 0, false, false, '2027-01-06 16:27:59.502+00', 'complete', 1, 0, 1, 0, 0, 63, NULL, NULL, '2027-01-06 16:27:59.528584+00', true),
	('imp_8ErkWEIYmja6HpqxlllpiqkokL', 'events', '', '/v1/events', '', NULL, 1799252576, 0, 0, false, false, '2027-01-07 16:28:00.012+00', 'complete', 1, 0, 1, 0, 0, 0, NULL, NULL, '2027-01-07 16:28:00.021761+00', true),
	('imp_8ErkWNwLVQnG5URqBnVVrDEsiD', 'scan', '', '/v1/charges', '', NULL, 1799339275, 0, 0, false, false, '2027-01-07 16:28:02.31+00', 'complete', 1, 0, 1, 0, 0, 0, NULL, NULL, '2027-01-07 16:28:02.320325+00', true),
	('imp_8ErkWX3BGIblvYSFFj9IAlBVoI', 'scan', '', '/v1/charges', '', NULL, 1799339275, 0, 0, false, false, '2027-01-07 16:28:04.481+00', 'complete', 1, 0, 1, 0, 0, 0, NULL, NULL, '2027-01-07 16:28:04.488035+00', true);
INSERT INTO closeout.import_pages VALUES
	('imp_8ErkW5pP9czsGnoFje9Ww2Y9lC', 1, 1, NULL, NULL, 0, 0, 0, '2027-01-04 15:27:58.008308+00'),
	('imp_8ErkW9QEGCwkd7DYCXuBkyjwSJ', 1, 1, 'ch_ZKvTg20cAzuNRjfTUETi6hOR', 'ch_03NEIifdyWPZrnykBJpSS1zQ', 0, 0, 5, '2027-01-04 15:27:58.870254+00'),
	('imp_8ErkW9T2JxqOYMEFtTOlWmNb2C', 1, 1, 'txn_vzqWcXtvt0pR4wYioKRFVfbJ', 'txn_ZEOdqOivQgRDr056Wh9XH9hy', 12, 0, 0, '2027-01-04 15:27:58.872126+00'),
	('imp_8ErkW9QEGCwkd7DYCXuBkyjwSJ', 2, 2, NULL, NULL, 0, 0, 0, '2027-01-04 15:27:58.87495+00'),
	('imp_8ErkW9QEGCwkd7DYCXuBkyjwSJ', 3, 1, 'ch_OMvkylobDYiGzwsEffYk2xUG', 'ch_cI8a6WoVdSgi74rDN5xG9mfx', 0, 0, 5, '2027-01-04 15:27:58.876105+00'),
	('imp_8ErkW9QEGCwkd7DYCXuBkyjwSJ', 4, 3, NULL, NULL, 0, 0, 0, '2027-01-04 15:27:58.878214+00'),
	('imp_8ErkW9QEGCwkd7DYCXuBkyjwSJ', 5, 1, 'ch_KcSjqVx3GOSehXbH3T7MIoz7', 'ch_YYwBcndRG2ymrkL0oYOsc0ja', 0, 0, 5, '2027-01-04 15:27:58.879854+00'),
	('imp_8ErkW9QEGCwkd7DYCXuBkyjwSJ', 6, 1, 'ch_4ltZKlW3AonKByyB3veFoLih', 'ch_rA5nVLJuAwgggklOodU2PEMJ', 0, 0, 2, '2027-01-04 15:27:58.880908+00'),
	('imp_8ErkW9QEGCwkd7DYCXuBkyjwSJ', 7, 4, NULL, NULL, 0, 0, 0, '2027-01-04 15:27:58.882622+00'),
	('imp_8ErkWC9B17KiSq8n3FSf6S9RdU', 1, 1, 'pi_IIpsEX1JLnvqMZSWgo7DRSDp', 'pi_aCH200bZvXDFW5eE21JiE1Z2', 3, 0, 17, '2027-01-06 16:27:59.513046+00'),
	('imp_8ErkWC9BDTnbWCU0weHpik38ZB', 1, 1, 'evt_HUHY1MS7bDSU9xWTadYXNdLL', 'evt_K0Zoe2JD0pgu6U62tC8PtUlo', 0, 0, 63, '2027-01-06 16:27:59.516795+00'),
	('imp_8ErkWC9B17KiSq8n3FSf6S9RdU', 2, 2, 'evt_HUHY1MS7bDSU9xWTadYXNdLL', 'evt_K0Zoe2JD0pgu6U62tC8PtUlo', 0, 0, 63, '2027-01-06 16:27:59.524178+00'),
	('imp_8ErkWC9hENCS79YZiJYsfasLBj', 1, 1, 'evt_HUHY1MS7bDSU9xWTadYXNdLL', 'evt_K0Zoe2JD0pgu6U62tC8PtUlo', 0, 0, 63, '2027-01-06 16:27:59.528642+00'),
	('imp_8ErkWEIYmja6HpqxlllpiqkokL', 1, 1, NULL, NULL, 0, 0, 0, '2027-01-07 16:28:00.021805+00'),
	('imp_8ErkWNwLVQnG5URqBnVVrDEsiD', 1, 1, NULL, NULL, 0, 0, 0, '2027-01-07 16:28:02.320379+00'),
	('imp_8ErkWX3BGIblvYSFFj9IAlBVoI', 1, 1, NULL, NULL, 0, 0, 0, '2027-01-07 16:28:04.48811+00'),
	('imp_8ErkWftH1buCYheDt184iDHXwM', 1, 1, NULL, NULL, 0, 0, 0, '2027-01-07 16:28:06.591025+00'),
	('imp_8ErkWpAQpBdZrdyQ9WzFRVkTFT', 1, 1, NULL, NULL, 0, 0, 0, '2027-01-07 16:28:08.808614+00'),
	('imp_8ErkWxwn44maZhVKo1AXjr8NdP', 1, 1, NULL, NULL, 0, 0, 0, '2027-01-07 16:28:10.894114+00');
INSERT INTO closeout.import_windows VALUES
	('imp_8ErkW5pP9czsGnoFje9Ww2Y9lC', 1, '/v1/events', '', 'starting_after', true, true, 1799076176, 0, 0, NULL, 1799076176, 1, 1799076475, 0, true, '[1799076176,1799076476)', 2, false, false, false, '2027-01-04 15:28:03.000418+00', 1, 0),
	('imp_8ErkWEIYmja6HpqxlllpiqkokL', 1, '/v1/events', '', 'starting_after', true, true, 1799252576, 0, 0, NULL, 1799252576, 1, 1799339277, 0, true, '[1799252576,1799339278)', 2, false, false, false, '2027-01-07 16:28:05.017989+00', 1, 0),
	('imp_8ErkW9T2JxqOYMEFtTOlWmNb2C', 1, '/v1/balance_transactions', '', 'starting_after', true, true, 0, 0, 0, 'txn_ZEOdqOivQgRDr056Wh9XH9hy', 0, 1, 1799076475, 1799076478, true, '[0,1799076476)', 4, false, false, false, '2027-01-04 15:28:03.862935+00', 1, 0),
	('imp_8ErkW9QEGCwkd7DYCXuBkyjwSJ', 2, '/v1/charges', '', 'starting_after', true, true, 0, 1799076453, 0, NULL, 0, 1, 1799076453, 0, true, '[0,1799076454)', 4, false, false, false, '2027-01-04 15:28:03.872598+00', 1, 0),
	('imp_8ErkWNwLVQnG5URqBnVVrDEsiD', 1, '/v1/charges', '', 'starting_after', true, true, 1799339275, 0, 0, NULL, 1799339275, 1, 1799339279, 0, true, '[1799339275,1799339280)', 0, false, false, false, '2027-01-07 16:28:07.31133+00', 1, 0),
	('imp_8ErkW9QEGCwkd7DYCXuBkyjwSJ', 3, '/v1/charges', '', 'starting_after', true, true, 1799076454, 1799076465, 0, NULL, 1799076454, 1, 1799076465, 0, true, '[1799076454,1799076466)', 4, false, false, false, '2027-01-04 15:28:03.877246+00', 1, 0),
	('imp_8ErkWX3BGIblvYSFFj9IAlBVoI', 1, '/v1/charges', '', 'starting_after', true, true, 1799339275, 0, 0, NULL, 1799339275, 1, 1799339281, 0, true, '[1799339275,1799339282)', 0, false, false, false, '2027-01-07 16:28:09.484939+00', 1, 0),
	('imp_8ErkW9QEGCwkd7DYCXuBkyjwSJ', 1, '/v1/charges', '', 'starting_after', true, true, 0, 0, 0, 'ch_rA5nVLJuAwgggklOodU2PEMJ', 1799076472, 4, 1799076475, 1799076478, true, '[1799076472,1799076476)', 4, false, false, false, '2027-01-04 15:28:03.859998+00', 1, 0),
	('imp_8ErkW9QEGCwkd7DYCXuBkyjwSJ', 4, '/v1/charges', '', 'starting_after', true, true, 1799076466, 1799076471, 0, NULL, 1799076466, 1, 1799076471, 0, true, '[1799076466,1799076472)', 4, false, false, false, '2027-01-04 15:28:03.880386+00', 1, 0),
	('imp_8ErkWftH1buCYheDt184iDHXwM', 1, '/v1/charges', '', 'starting_after', true, true, 1799338982, 0, 0, NULL, 1799338982, 1, 1799339283, 0, true, '[1799338982,1799339284)', 0, false, false, false, '2027-01-07 16:28:11.589645+00', 1, 0),
	('imp_8ErkWC9B17KiSq8n3FSf6S9RdU', 1, '/v1/payment_intents', '', 'starting_after', true, true, 1798899178, 0, 0, 'pi_aCH200bZvXDFW5eE21JiE1Z2', 1798899178, 1, 1799252876, 1799076478, true, '[1798899178,1799252877)', 1, false, false, false, '2027-01-06 16:28:04.504951+00', 1, 0),
	('imp_8ErkWC9BDTnbWCU0weHpik38ZB', 1, '/v1/events', '', 'starting_after', true, true, 1798899178, 0, 0, 'evt_K0Zoe2JD0pgu6U62tC8PtUlo', 1798899178, 1, 1799252876, 1799076478, true, '[1798899178,1799252877)', 1, false, false, false, '2027-01-06 16:28:04.505762+00', 1, 0),
	('imp_8ErkWC9B17KiSq8n3FSf6S9RdU', 2, '/v1/events', '', 'starting_after', true, true, 1798899178, 0, 0, 'evt_K0Zoe2JD0pgu6U62tC8PtUlo', 1798899178, 1, 1799252876, 1799076478, true, '[1798899178,1799252877)', 1, false, false, false, '2027-01-06 16:28:04.505596+00', 1, 0),
	('imp_8ErkWC9hENCS79YZiJYsfasLBj', 1, '/v1/events', '', 'starting_after', true, true, 1799076176, 0, 0, 'evt_K0Zoe2JD0pgu6U62tC8PtUlo', 1799076176, 1, 1799252876, 1799076478, true, '[1799076176,1799252877)', 2, false, false, false, '2027-01-06 16:28:04.506083+00', 1, 0),
	('imp_8ErkWpAQpBdZrdyQ9WzFRVkTFT', 1, '/v1/charges', '', 'starting_after', true, true, 1799339275, 0, 0, NULL, 1799339275, 1, 1799339285, 0, true, '[1799339275,1799339286)', 0, false, false, false, '2027-01-07 16:28:13.801663+00', 1, 0),
	('imp_8ErkWxwn44maZhVKo1AXjr8NdP', 1, '/v1/charges', '', 'starting_after', true, true, 1799339275, 0, 0, NULL, 1799339275, 1, 1799339287, 0, true, '[1799339275,1799339288)', 0, false, false, false, '2027-01-07 16:28:15.892871+00', 1, 0);
INSERT INTO closeout.installation VALUES
	(true, false, 'acct_sim', '2027-01-04 15:27:57.964369+00', '2027-01-04 15:27:58.855+00');
INSERT INTO closeout.leases VALUES
	('reports', 'replica_8ErkW5N1PMmBNTRtr060A7gCrV', 1, '-infinity'),
	('planner', 'replica_8ErkW5N1PMmBNTRtr060A7gCrV', 1, '-infinity');
INSERT INTO closeout.migrations VALUES
	('001_ledger.sql', '2027-01-04 15:27:57.901111+00'),
	('002_reading.sql', '2027-01-04 15:27:57.901111+00'),
	('003_reports.sql', '2027-01-04 15:27:57.901111+00'),
	('004_views.sql', '2027-01-04 15:27:57.901111+00'),
	('005_inputs.sql', '2027-01-04 15:27:57.901111+00');
INSERT INTO closeout.objects VALUES
	('ch_rA5nVLJuAwgggklOodU2PEMJ', 'charge', '', 460563578623753, false, true, false, '2027-01-04 15:27:58+00', 'succeeded', 1100, 'usd', 'op_8ErkW8O1OTaTsYclnkdA6OXTEh', NULL, 'evt_c63Dos6qETzcbKoceRd6Tna3', '2026-12-16.endive', '{"id": "ch_rA5nVLJuAwgggklOodU2PEMJ", "paid": true, "amount": 1100, "object": "charge", "review": null, "status": "succeeded", "created": 1799076478, "outcome": {"type": "authorized", "reason": null, "risk_level": "normal", "network_status": "approved_by_network"}, "captured": true, "currency": "usd", "customer": null, "disputed": false, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW8O1OTaTsYclnkdA6OXTEh"}, "refunded": false, "shipping": null, "application": null, "description": null, "failure_code": null, "on_behalf_of": null, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_aCH200bZvXDFW5eE21JiE1Z2", "payment_method": "pm_card_visa", "receipt_number": null, "transfer_group": null, "amount_captured": 1100, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": null, "source_transfer": null, "balance_transaction": "txn_ZEOdqOivQgRDr056Wh9XH9hy", "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "wallet": null, "country": "US", "funding": "credit", "exp_year": 2034, "exp_month": 12}, "type": "card"}}'),
	('ch_4ltZKlW3AonKByyB3veFoLih', 'charge', '', 460563578623747, false, true, false, '2027-01-04 15:27:58+00', 'pending', 1200, 'usd', 'op_8ErkW8TVPBoxrZs9J1NA1oehRG', NULL, 'evt_SUH9yV0R6PR7YGaD8rC4x4ts', '2026-12-16.endive', '{"id": "ch_4ltZKlW3AonKByyB3veFoLih", "paid": false, "amount": 1200, "object": "charge", "review": null, "status": "pending", "created": 1799076478, "outcome": {"type": "authorized", "reason": null, "risk_level": "normal", "network_status": "approved_by_network"}, "captured": false, "currency": "usd", "customer": null, "disputed": false, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW8TVPBoxrZs9J1NA1oehRG"}, "refunded": false, "shipping": null, "application": null, "description": null, "failure_code": null, "on_behalf_of": null, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_rETqfZq0ifkrCIgeAeGidTfB", "payment_method": "pm_usBankAccount_processing", "receipt_number": null, "transfer_group": null, "amount_captured": 0, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": null, "source_transfer": null, "balance_transaction": null, "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "wallet": null, "country": "US", "funding": "credit", "exp_year": 2034, "exp_month": 12}, "type": "card"}}'),
	('txn_NWmBVtbygCCMEJSkco13tjfb', 'balance_transaction', '', 460563578623746, false, true, false, '2027-01-04 15:27:58+00', 'available', 3500, 'usd', NULL, NULL, NULL, '2026-12-16.endive', '{"id": "txn_NWmBVtbygCCMEJSkco13tjfb", "fee": 132, "net": 3368, "type": "charge", "amount": 3500, "object": "balance_transaction", "source": "ch_ZKvTg20cAzuNRjfTUETi6hOR", "status": "available", "created": 1799076478, "currency": "usd", "description": null, "fee_details": [{"type": "stripe_fee", "amount": 132, "currency": "usd"}], "available_on": 1799076478, "exchange_rate": null, "reporting_category": "charge"}'),
	('pi_aCH200bZvXDFW5eE21JiE1Z2', 'payment_intent', '', 460608736641284, false, false, false, '2027-01-04 15:27:58+00', 'succeeded', 1100, 'usd', 'op_8ErkW8O1OTaTsYclnkdA6OXTEh', NULL, NULL, '2026-12-16.endive', '{"id": "pi_aCH200bZvXDFW5eE21JiE1Z2", "amount": 1100, "object": "payment_intent", "review": null, "status": "succeeded", "created": 1799076478, "currency": "usd", "customer": null, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW8O1OTaTsYclnkdA6OXTEh"}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "client_secret": "[redacted]", "latest_charge": "ch_rA5nVLJuAwgggklOodU2PEMJ", "receipt_email": null, "transfer_data": null, "capture_method": "automatic", "payment_method": "pm_card_visa", "transfer_group": null, "amount_received": 1100, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null}'),
	('ch_YYwBcndRG2ymrkL0oYOsc0ja', 'charge', '', 460563578623755, false, true, false, '2027-01-04 15:27:58+00', 'failed', 1400, 'usd', 'op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp', NULL, 'evt_VD9zPFIK2Au6Ggi00Nb1UaAe', '2026-12-16.endive', '{"id": "ch_YYwBcndRG2ymrkL0oYOsc0ja", "paid": false, "amount": 1400, "object": "charge", "review": null, "status": "failed", "created": 1799076478, "outcome": {"type": "issuer_declined", "reason": null, "risk_level": "normal", "network_status": "declined_by_network"}, "captured": false, "currency": "usd", "customer": null, "disputed": false, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp"}, "refunded": false, "shipping": null, "application": null, "description": null, "failure_code": "card_declined", "on_behalf_of": null, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_uhlr7TEvWtZgfmYedgMPhRZu", "payment_method": "pm_card_chargeDeclined", "receipt_number": null, "transfer_group": null, "amount_captured": 0, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": "Your card was declined.", "source_transfer": null, "balance_transaction": null, "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "wallet": null, "country": "US", "funding": "credit", "exp_year": 2034, "exp_month": 12}, "type": "card"}}'),
	('ch_msyZZ7DyePWWlqmNt3AnJ7sU', 'charge', '', 460563578623753, false, true, false, '2027-01-04 15:27:58+00', 'succeeded', 1600, 'usd', 'op_8ErkW8dUT7sSAVfhrJ0cyFxBIq', NULL, 'evt_ExVR7kiejRn2VbXDUk5R3nDJ', '2026-12-16.endive', '{"id": "ch_msyZZ7DyePWWlqmNt3AnJ7sU", "paid": true, "amount": 1600, "object": "charge", "review": null, "status": "succeeded", "created": 1799076478, "outcome": {"type": "authorized", "reason": null, "risk_level": "normal", "network_status": "approved_by_network"}, "captured": true, "currency": "usd", "customer": null, "disputed": false, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW8dUT7sSAVfhrJ0cyFxBIq"}, "refunded": false, "shipping": null, "application": null, "description": null, "failure_code": null, "on_behalf_of": null, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_cIfya7UFDDGRhM2UHDPsOLgI", "payment_method": "pm_card_visa", "receipt_number": null, "transfer_group": null, "amount_captured": 1600, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": null, "source_transfer": null, "balance_transaction": "txn_vxQpw1qzZVDPUoC3ikBj0d0L", "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "wallet": null, "country": "US", "funding": "credit", "exp_year": 2034, "exp_month": 12}, "type": "card"}}'),
	('txn_U0iZuecyabevgXpQgrikkKku', 'balance_transaction', '', 460563578623746, false, true, false, '2027-01-04 15:27:58+00', 'available', 3300, 'usd', NULL, NULL, NULL, '2026-12-16.endive', '{"id": "txn_U0iZuecyabevgXpQgrikkKku", "fee": 126, "net": 3174, "type": "charge", "amount": 3300, "object": "balance_transaction", "source": "ch_8TYSS8BT7B7EbpKnEfWJyJM1", "status": "available", "created": 1799076478, "currency": "usd", "description": null, "fee_details": [{"type": "stripe_fee", "amount": 126, "currency": "usd"}], "available_on": 1799076478, "exchange_rate": null, "reporting_category": "charge"}'),
	('pi_uhlr7TEvWtZgfmYedgMPhRZu', 'payment_intent', '', 460608736641282, false, false, false, '2027-01-04 15:27:58+00', 'requires_payment_method', 1400, 'usd', 'op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp', NULL, NULL, '2026-12-16.endive', '{"id": "pi_uhlr7TEvWtZgfmYedgMPhRZu", "amount": 1400, "object": "payment_intent", "review": null, "status": "requires_payment_method", "created": 1799076478, "currency": "usd", "customer": null, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp"}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "client_secret": "[redacted]", "latest_charge": "ch_YYwBcndRG2ymrkL0oYOsc0ja", "receipt_email": null, "transfer_data": null, "capture_method": "automatic", "payment_method": null, "transfer_group": null, "amount_received": 0, "amount_capturable": 0, "last_payment_error": {"code": "card_declined", "type": "card_error", "charge": "ch_YYwBcndRG2ymrkL0oYOsc0ja", "message": "Your card was declined.", "decline_code": "generic_decline"}, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null}'),
	('ch_9T9Dh277J5nL3pFr89b9GEHN', 'charge', '', 460563578623747, false, true, false, '2027-01-04 15:27:58+00', 'pending', 1700, 'usd', 'op_8ErkW8egFzMARiWU10942kZDdY', NULL, 'evt_oGzVWKbNzI1TETRcz6AStqOW', '2026-12-16.endive', '{"id": "ch_9T9Dh277J5nL3pFr89b9GEHN", "paid": false, "amount": 1700, "object": "charge", "review": null, "status": "pending", "created": 1799076478, "outcome": {"type": "authorized", "reason": null, "risk_level": "normal", "network_status": "approved_by_network"}, "captured": false, "currency": "usd", "customer": null, "disputed": false, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW8egFzMARiWU10942kZDdY"}, "refunded": false, "shipping": null, "application": null, "description": null, "failure_code": null, "on_behalf_of": null, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_mdQRJ26kO1y3rm5wpMbAUMSu", "payment_method": "pm_usBankAccount_processing", "receipt_number": null, "transfer_group": null, "amount_captured": 0, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": null, "source_transfer": null, "balance_transaction": null, "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "wallet": null, "country": "US", "funding": "credit", "exp_year": 2034, "exp_month": 12}, "type": "card"}}'),
	('pi_Veu397Xohz8wwFnweTlkkvRy', 'payment_intent', '', 460608736641282, false, false, false, '2027-01-04 15:27:58+00', 'processing', 2200, 'usd', 'op_8ErkW8jxrxwW48GaAMpIeVdF4H', NULL, NULL, '2026-12-16.endive', '{"id": "pi_Veu397Xohz8wwFnweTlkkvRy", "amount": 2200, "object": "payment_intent", "review": null, "status": "processing", "created": 1799076478, "currency": "usd", "customer": null, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW8jxrxwW48GaAMpIeVdF4H"}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "client_secret": "[redacted]", "latest_charge": "ch_cI8a6WoVdSgi74rDN5xG9mfx", "receipt_email": null, "transfer_data": null, "capture_method": "automatic", "payment_method": "pm_usBankAccount_processing", "transfer_group": null, "amount_received": 0, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null}'),
	('pi_cIfya7UFDDGRhM2UHDPsOLgI', 'payment_intent', '', 460608736641284, false, false, false, '2027-01-04 15:27:58+00', 'succeeded', 1600, 'usd', 'op_8ErkW8dUT7sSAVfhrJ0cyFxBIq', NULL, NULL, '2026-12-16.endive', '{"id": "pi_cIfya7UFDDGRhM2UHDPsOLgI", "amount": 1600, "object": "payment_intent", "review": null, "status": "succeeded", "created": 1799076478, "currency": "usd", "customer": null, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW8dUT7sSAVfhrJ0cyFxBIq"}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "client_secret": "[redacted]", "latest_charge": "ch_msyZZ7DyePWWlqmNt3AnJ7sU", "receipt_email": null, "transfer_data": null, "capture_method": "automatic", "payment_method": "pm_card_visa", "transfer_group": null, "amount_received": 1600, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null}'),
	('ch_TZskiGz2kZJ3xyurD278Ep1S', 'charge', '', 460563578623755, false, true, false, '2027-01-04 15:27:58+00', 'failed', 1900, 'usd', 'op_8ErkW8g1ejK4KetHgh0wkOK7xk', NULL, 'evt_nS8xehlGIDmpz5DBCyDgf1Wo', '2026-12-16.endive', '{"id": "ch_TZskiGz2kZJ3xyurD278Ep1S", "paid": false, "amount": 1900, "object": "charge", "review": null, "status": "failed", "created": 1799076478, "outcome": {"type": "issuer_declined", "reason": null, "risk_level": "normal", "network_status": "declined_by_network"}, "captured": false, "currency": "usd", "customer": null, "disputed": false, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW8g1ejK4KetHgh0wkOK7xk"}, "refunded": false, "shipping": null, "application": null, "description": null, "failure_code": "card_declined", "on_behalf_of": null, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_15AiKHAuh0nbspPuypn3WX8V", "payment_method": "pm_card_chargeDeclined", "receipt_number": null, "transfer_group": null, "amount_captured": 0, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": "Your card was declined.", "source_transfer": null, "balance_transaction": null, "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "wallet": null, "country": "US", "funding": "credit", "exp_year": 2034, "exp_month": 12}, "type": "card"}}'),
	('ch_KcSjqVx3GOSehXbH3T7MIoz7', 'charge', '', 460563578623753, false, true, false, '2027-01-04 15:27:58+00', 'succeeded', 2100, 'usd', 'op_8ErkW8imnLNE6OzNYjwtcaFLjZ', NULL, 'evt_nlbJoXp8crijCIwrieQZv3FI', '2026-12-16.endive', '{"id": "ch_KcSjqVx3GOSehXbH3T7MIoz7", "paid": true, "amount": 2100, "object": "charge", "review": null, "status": "succeeded", "created": 1799076478, "outcome": {"type": "authorized", "reason": null, "risk_level": "normal", "network_status": "approved_by_network"}, "captured": true, "currency": "usd", "customer": null, "disputed": false, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW8imnLNE6OzNYjwtcaFLjZ"}, "refunded": false, "shipping": null, "application": null, "description": null, "failure_code": null, "on_behalf_of": null, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_ijlnAkZtEjm0WdOGdOypmIPS", "payment_method": "pm_card_visa", "receipt_number": null, "transfer_group": null, "amount_captured": 2100, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": null, "source_transfer": null, "balance_transaction": "txn_90riffZCuvPLdbHue3wzyUVD", "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "wallet": null, "country": "US", "funding": "credit", "exp_year": 2034, "exp_month": 12}, "type": "card"}}'),
	('txi_lV6hmCtltdCLMLgvmcIz5E6K', 'tax_id', '', 460563578623746, false, true, false, '2027-01-04 15:27:58+00', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-16.endive', '{"id": "txi_lV6hmCtltdCLMLgvmcIz5E6K", "type": "eu_vat", "value": "DESENSITIVE1", "object": "tax_id", "country": null, "created": 1799076478, "customer": null, "livemode": false}'),
	('pm_ZJBmooLbm2NRm7ZA4rgJ1UCB', 'payment_method', '', 460563578623746, false, true, false, '2027-01-04 15:27:58+00', NULL, NULL, NULL, 'op_8ErkW9KrVOTxWXXYbhTpGKRP4q', NULL, NULL, '2026-12-16.endive', '{"id": "pm_ZJBmooLbm2NRm7ZA4rgJ1UCB", "card": {"brand": "visa", "last4": "4242", "wallet": null, "country": "US", "funding": "credit", "exp_year": 2034, "exp_month": 12}, "type": "card", "object": "payment_method", "created": 1799076478, "customer": null, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW9KrVOTxWXXYbhTpGKRP4q"}, "billing_details": {"tax_id": "SENSITIVE3"}}'),
	('appsecret_1', 'apps.secret', '', 0, false, true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id": "appsecret_1", "name": "key", "scope": {"type": "account"}, "object": "apps.secret", "payload": "SENSITIVE4"}'),
	('bps_O8wgpthr2skuAjZdEpuzWgzE', 'billing_portal.session', '', 460563578623745, false, true, false, '2027-01-04 15:27:58+00', NULL, NULL, NULL, NULL, NULL, 'evt_L0QU86GvXfAbYZYZCxy3gcub', '2026-12-16.endive', '{"id": "bps_O8wgpthr2skuAjZdEpuzWgzE", "url": "https://billing.stripe.com/p/session/SENSITIVE6", "object": "billing_portal.session", "created": 1799076478, "customer": null, "livemode": false, "return_url": null}'),
	('txn_UEvPJ6Sp2x11ZyutAsjsn2OH', 'balance_transaction', '', 460563578623746, false, true, false, '2027-01-04 15:27:58+00', 'available', -3400, 'usd', NULL, NULL, NULL, '2026-12-16.endive', '{"id": "txn_UEvPJ6Sp2x11ZyutAsjsn2OH", "fee": 0, "net": -3400, "type": "refund", "amount": -3400, "object": "balance_transaction", "source": "re_SHbwkCLgT21ns1PktYDyh6M0", "status": "available", "created": 1799076478, "currency": "usd", "description": null, "fee_details": [], "available_on": 1799076478, "exchange_rate": null, "reporting_category": "refund"}'),
	('ch_cI8a6WoVdSgi74rDN5xG9mfx', 'charge', '', 460563578623747, false, true, false, '2027-01-04 15:27:58+00', 'pending', 2200, 'usd', 'op_8ErkW8jxrxwW48GaAMpIeVdF4H', NULL, 'evt_ZXalZjbu0BB5WAwTAw4SiIwS', '2026-12-16.endive', '{"id": "ch_cI8a6WoVdSgi74rDN5xG9mfx", "paid": false, "amount": 2200, "object": "charge", "review": null, "status": "pending", "created": 1799076478, "outcome": {"type": "authorized", "reason": null, "risk_level": "normal", "network_status": "approved_by_network"}, "captured": false, "currency": "usd", "customer": null, "disputed": false, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW8jxrxwW48GaAMpIeVdF4H"}, "refunded": false, "shipping": null, "application": null, "description": null, "failure_code": null, "on_behalf_of": null, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_Veu397Xohz8wwFnweTlkkvRy", "payment_method": "pm_usBankAccount_processing", "receipt_number": null, "transfer_group": null, "amount_captured": 0, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": null, "source_transfer": null, "balance_transaction": null, "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "wallet": null, "country": "US", "funding": "credit", "exp_year": 2034, "exp_month": 12}, "type": "card"}}'),
	('ch_o7B8eC5P5jFHjWzlwMn4Tx3j', 'charge', '', 460563578623755, false, true, false, '2027-01-04 15:27:58+00', 'failed', 2400, 'usd', 'op_8ErkW8meyHm9bHkORnXWwIokho', NULL, 'evt_wRR1fEwEgBiiK4xh6boxodbW', '2026-12-16.endive', '{"id": "ch_o7B8eC5P5jFHjWzlwMn4Tx3j", "paid": false, "amount": 2400, "object": "charge", "review": null, "status": "failed", "created": 1799076478, "outcome": {"type": "issuer_declined", "reason": null, "risk_level": "normal", "network_status": "declined_by_network"}, "captured": false, "currency": "usd", "customer": null, "disputed": false, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW8meyHm9bHkORnXWwIokho"}, "refunded": false, "shipping": null, "application": null, "description": null, "failure_code": "card_declined", "on_behalf_of": null, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_3EeGVLaAVI7pBvAd3vpQhTbj", "payment_method": "pm_card_chargeDeclined", "receipt_number": null, "transfer_group": null, "amount_captured": 0, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": "Your card was declined.", "source_transfer": null, "balance_transaction": null, "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "wallet": null, "country": "US", "funding": "credit", "exp_year": 2034, "exp_month": 12}, "type": "card"}}'),
	('pi_3EeGVLaAVI7pBvAd3vpQhTbj', 'payment_intent', '', 460608736641282, false, false, false, '2027-01-04 15:27:58+00', 'requires_payment_method', 2400, 'usd', 'op_8ErkW8meyHm9bHkORnXWwIokho', NULL, NULL, '2026-12-16.endive', '{"id": "pi_3EeGVLaAVI7pBvAd3vpQhTbj", "amount": 2400, "object": "payment_intent", "review": null, "status": "requires_payment_method", "created": 1799076478, "currency": "usd", "customer": null, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW8meyHm9bHkORnXWwIokho"}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "client_secret": "[redacted]", "latest_charge": "ch_o7B8eC5P5jFHjWzlwMn4Tx3j", "receipt_email": null, "transfer_data": null, "capture_method": "automatic", "payment_method": null, "transfer_group": null, "amount_received": 0, "amount_capturable": 0, "last_payment_error": {"code": "card_declined", "type": "card_error", "charge": "ch_o7B8eC5P5jFHjWzlwMn4Tx3j", "message": "Your card was declined.", "decline_code": "generic_decline"}, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null}'),
	('ch_ooqZvZtzO53YtJIpPhRwB4g6', 'charge', '', 460563578623753, false, true, false, '2027-01-04 15:27:58+00', 'succeeded', 2600, 'usd', NULL, NULL, 'evt_jvcQo1Z8lAQ2PS3SCsIrdEXf', '2026-12-16.endive', '{"id": "ch_ooqZvZtzO53YtJIpPhRwB4g6", "paid": true, "amount": 2600, "object": "charge", "review": null, "status": "succeeded", "created": 1799076478, "outcome": {"type": "authorized", "reason": null, "risk_level": "normal", "network_status": "approved_by_network"}, "captured": true, "currency": "usd", "customer": null, "disputed": false, "livemode": false, "metadata": {}, "refunded": false, "shipping": null, "application": null, "description": null, "failure_code": null, "on_behalf_of": null, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_LNfhrPSMNFBaSEqpTvCJYWHx", "payment_method": "pm_card_visa", "receipt_number": null, "transfer_group": null, "amount_captured": 2600, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": null, "source_transfer": null, "balance_transaction": "txn_FGVXy2uZ3ZkkiwUVDBWIo5hn", "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "wallet": null, "country": "US", "funding": "credit", "exp_year": 2034, "exp_month": 12}, "type": "card"}}'),
	('ch_dofbjiyBx3IfYrqgepcTKARV', 'charge', '', 460563578623753, false, true, false, '2027-01-04 15:27:58+00', 'succeeded', 2700, 'usd', 'own-id-1', NULL, 'evt_79uxXfVAQ5w6VMlhcsfqrdjd', '2026-12-16.endive', '{"id": "ch_dofbjiyBx3IfYrqgepcTKARV", "paid": true, "amount": 2700, "object": "charge", "review": null, "status": "succeeded", "created": 1799076478, "outcome": {"type": "authorized", "reason": null, "risk_level": "normal", "network_status": "approved_by_network"}, "captured": true, "currency": "usd", "customer": null, "disputed": false, "livemode": false, "metadata": {"closeout_operation": "own-id-1"}, "refunded": false, "shipping": null, "application": null, "description": null, "failure_code": null, "on_behalf_of": null, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_gNISNqfP70tQF4NLv7gaLD2m", "payment_method": "pm_card_visa", "receipt_number": null, "transfer_group": null, "amount_captured": 2700, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": null, "source_transfer": null, "balance_transaction": "txn_a35o6AnBtgAjnju5Iv1TuaU5", "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "wallet": null, "country": "US", "funding": "credit", "exp_year": 2034, "exp_month": 12}, "type": "card"}}'),
	('pi_LNfhrPSMNFBaSEqpTvCJYWHx', 'payment_intent', '', 460608736641284, false, false, false, '2027-01-04 15:27:58+00', 'succeeded', 2600, 'usd', NULL, NULL, NULL, '2026-12-16.endive', '{"id": "pi_LNfhrPSMNFBaSEqpTvCJYWHx", "amount": 2600, "object": "payment_intent", "review": null, "status": "succeeded", "created": 1799076478, "currency": "usd", "customer": null, "livemode": false, "metadata": {}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "client_secret": "[redacted]", "latest_charge": "ch_ooqZvZtzO53YtJIpPhRwB4g6", "receipt_email": null, "transfer_data": null, "capture_method": "automatic", "payment_method": "pm_card_visa", "transfer_group": null, "amount_received": 2600, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null}'),
	('ch_OMvkylobDYiGzwsEffYk2xUG', 'charge', '', 460563578623753, false, true, false, '2027-01-04 15:27:58+00', 'succeeded', 2800, 'usd', 'op_8ErkW97KgB1JJSHZvK5dG0E6qm', NULL, 'evt_XsLDNEZR8i1M8YfOSw4schUe', '2026-12-16.endive', '{"id": "ch_OMvkylobDYiGzwsEffYk2xUG", "paid": true, "amount": 2800, "object": "charge", "review": null, "status": "succeeded", "created": 1799076478, "outcome": {"type": "authorized", "reason": null, "risk_level": "normal", "network_status": "approved_by_network"}, "captured": true, "currency": "usd", "customer": null, "disputed": false, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW97KgB1JJSHZvK5dG0E6qm"}, "refunded": false, "shipping": null, "application": null, "description": null, "failure_code": null, "on_behalf_of": null, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_SZ5Qcr27lrfGkH3G5YBT74H4", "payment_method": "pm_card_visa", "receipt_number": null, "transfer_group": null, "amount_captured": 2800, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": null, "source_transfer": null, "balance_transaction": "txn_zSNvJe1xVhVOIt7F5NByXSU1", "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "wallet": null, "country": "US", "funding": "credit", "exp_year": 2034, "exp_month": 12}, "type": "card"}}'),
	('ch_03NEIifdyWPZrnykBJpSS1zQ', 'charge', '', 460563578623755, false, true, false, '2027-01-04 15:27:58+00', 'failed', 2900, 'usd', 'op_8ErkW98qxhQ1lZefBDZ6KYSrFQ', NULL, 'evt_VhsVYkLP4abQSsNIuLtDuVJs', '2026-12-16.endive', '{"id": "ch_03NEIifdyWPZrnykBJpSS1zQ", "paid": false, "amount": 2900, "object": "charge", "review": null, "status": "failed", "created": 1799076478, "outcome": {"type": "issuer_declined", "reason": null, "risk_level": "normal", "network_status": "declined_by_network"}, "captured": false, "currency": "usd", "customer": null, "disputed": false, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW98qxhQ1lZefBDZ6KYSrFQ"}, "refunded": false, "shipping": null, "application": null, "description": null, "failure_code": "card_declined", "on_behalf_of": null, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_LRnnfYgRObpYIQpQzNkuVjlP", "payment_method": "pm_card_chargeDeclined", "receipt_number": null, "transfer_group": null, "amount_captured": 0, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": "Your card was declined.", "source_transfer": null, "balance_transaction": null, "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "wallet": null, "country": "US", "funding": "credit", "exp_year": 2034, "exp_month": 12}, "type": "card"}}'),
	('txn_ZEOdqOivQgRDr056Wh9XH9hy', 'balance_transaction', '', 460563578623746, false, true, false, '2027-01-04 15:27:58+00', 'available', 1100, 'usd', NULL, NULL, NULL, '2026-12-16.endive', '{"id": "txn_ZEOdqOivQgRDr056Wh9XH9hy", "fee": 62, "net": 1038, "type": "charge", "amount": 1100, "object": "balance_transaction", "source": "ch_rA5nVLJuAwgggklOodU2PEMJ", "status": "available", "created": 1799076478, "currency": "usd", "description": null, "fee_details": [{"type": "stripe_fee", "amount": 62, "currency": "usd"}], "available_on": 1799076478, "exchange_rate": null, "reporting_category": "charge"}'),
	('txn_a35o6AnBtgAjnju5Iv1TuaU5', 'balance_transaction', '', 460563578623746, false, true, false, '2027-01-04 15:27:58+00', 'available', 2700, 'usd', NULL, NULL, NULL, '2026-12-16.endive', '{"id": "txn_a35o6AnBtgAjnju5Iv1TuaU5", "fee": 108, "net": 2592, "type": "charge", "amount": 2700, "object": "balance_transaction", "source": "ch_dofbjiyBx3IfYrqgepcTKARV", "status": "available", "created": 1799076478, "currency": "usd", "description": null, "fee_details": [{"type": "stripe_fee", "amount": 108, "currency": "usd"}], "available_on": 1799076478, "exchange_rate": null, "reporting_category": "charge"}'),
	('txn_smK8psKx20jbVbCh2mxm0Ndn', 'balance_transaction', '', 460563578623746, false, true, false, '2027-01-04 15:27:58+00', 'available', 3000, 'usd', NULL, NULL, NULL, '2026-12-16.endive', '{"id": "txn_smK8psKx20jbVbCh2mxm0Ndn", "fee": 117, "net": 2883, "type": "charge", "amount": 3000, "object": "balance_transaction", "source": "ch_R3oWDYK5piLjwvgA8uo8AXig", "status": "available", "created": 1799076478, "currency": "usd", "description": null, "fee_details": [{"type": "stripe_fee", "amount": 117, "currency": "usd"}], "available_on": 1799076478, "exchange_rate": null, "reporting_category": "charge"}'),
	('txn_vxQpw1qzZVDPUoC3ikBj0d0L', 'balance_transaction', '', 460563578623746, false, true, false, '2027-01-04 15:27:58+00', 'available', 1600, 'usd', NULL, NULL, NULL, '2026-12-16.endive', '{"id": "txn_vxQpw1qzZVDPUoC3ikBj0d0L", "fee": 76, "net": 1524, "type": "charge", "amount": 1600, "object": "balance_transaction", "source": "ch_msyZZ7DyePWWlqmNt3AnJ7sU", "status": "available", "created": 1799076478, "currency": "usd", "description": null, "fee_details": [{"type": "stripe_fee", "amount": 76, "currency": "usd"}], "available_on": 1799076478, "exchange_rate": null, "reporting_category": "charge"}'),
	('txn_vzqWcXtvt0pR4wYioKRFVfbJ', 'balance_transaction', '', 460563578623746, false, true, false, '2027-01-04 15:27:58+00', 'available', -3500, 'usd', NULL, NULL, NULL, '2026-12-16.endive', '{"id": "txn_vzqWcXtvt0pR4wYioKRFVfbJ", "fee": 0, "net": -3500, "type": "refund", "amount": -3500, "object": "balance_transaction", "source": "re_wyrFUfyiPuaz7H9I5h5D5SJv", "status": "available", "created": 1799076478, "currency": "usd", "description": null, "fee_details": [], "available_on": 1799076478, "exchange_rate": null, "reporting_category": "refund"}'),
	('ch_R3oWDYK5piLjwvgA8uo8AXig', 'charge', '', 460563578623753, false, true, false, '2027-01-04 15:27:58+00', 'succeeded', 3000, 'usd', 'op_8ErkW99bg78dB4sastmPnKKj9O', NULL, 'evt_sFA25S4Lvd3Ymn656WmI3cu2', '2026-12-16.endive', '{"id": "ch_R3oWDYK5piLjwvgA8uo8AXig", "paid": true, "amount": 3000, "object": "charge", "review": null, "status": "succeeded", "created": 1799076478, "outcome": {"type": "authorized", "reason": null, "risk_level": "normal", "network_status": "approved_by_network"}, "captured": true, "currency": "usd", "customer": null, "disputed": false, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW99bg78dB4sastmPnKKj9O"}, "refunded": false, "shipping": null, "application": null, "description": null, "failure_code": null, "on_behalf_of": null, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_Xa1qNwjava62cZZ9pb0wGN3D", "payment_method": "pm_card_visa", "receipt_number": null, "transfer_group": null, "amount_captured": 3000, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": null, "source_transfer": null, "balance_transaction": "txn_smK8psKx20jbVbCh2mxm0Ndn", "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "wallet": null, "country": "US", "funding": "credit", "exp_year": 2034, "exp_month": 12}, "type": "card"}}'),
	('ch_8TYSS8BT7B7EbpKnEfWJyJM1', 'charge', '', 460563578623753, false, true, false, '2027-01-04 15:27:58+00', 'succeeded', 3300, 'usd', NULL, NULL, 'evt_aYpRMqjwjUdVkAIS1jr9Wk26', '2026-12-16.endive', '{"id": "ch_8TYSS8BT7B7EbpKnEfWJyJM1", "paid": true, "amount": 3300, "object": "charge", "review": null, "status": "succeeded", "created": 1799076478, "outcome": {"type": "authorized", "reason": null, "risk_level": "normal", "network_status": "approved_by_network"}, "captured": true, "currency": "usd", "customer": null, "disputed": false, "livemode": false, "metadata": {}, "refunded": false, "shipping": null, "application": null, "description": null, "failure_code": null, "on_behalf_of": null, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_HOPAXUM9UbRX4XoVK5Y8e0Ak", "payment_method": "pm_card_visa", "receipt_number": null, "transfer_group": null, "amount_captured": 3300, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": null, "source_transfer": null, "balance_transaction": "txn_U0iZuecyabevgXpQgrikkKku", "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "wallet": null, "country": "US", "funding": "credit", "exp_year": 2034, "exp_month": 12}, "type": "card"}}'),
	('pi_HOPAXUM9UbRX4XoVK5Y8e0Ak', 'payment_intent', '', 460608736689412, false, false, false, '2027-01-04 15:27:58+00', 'succeeded', 3300, 'usd', NULL, NULL, NULL, '2026-12-16.endive', '{"id": "pi_HOPAXUM9UbRX4XoVK5Y8e0Ak", "amount": 3300, "object": "payment_intent", "review": null, "status": "succeeded", "created": 1799076478, "currency": "usd", "customer": null, "livemode": false, "metadata": {}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "client_secret": "[redacted]", "latest_charge": "ch_8TYSS8BT7B7EbpKnEfWJyJM1", "receipt_email": null, "transfer_data": null, "capture_method": "automatic", "payment_method": "pm_card_visa", "transfer_group": null, "amount_received": 3300, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null}'),
	('pi_Xa1qNwjava62cZZ9pb0wGN3D', 'payment_intent', '', 460608736641284, false, false, false, '2027-01-04 15:27:58+00', 'succeeded', 3000, 'usd', 'op_8ErkW99bg78dB4sastmPnKKj9O', NULL, NULL, '2026-12-16.endive', '{"id": "pi_Xa1qNwjava62cZZ9pb0wGN3D", "amount": 3000, "object": "payment_intent", "review": null, "status": "succeeded", "created": 1799076478, "currency": "usd", "customer": null, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW99bg78dB4sastmPnKKj9O"}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "client_secret": "[redacted]", "latest_charge": "ch_R3oWDYK5piLjwvgA8uo8AXig", "receipt_email": null, "transfer_data": null, "capture_method": "automatic", "payment_method": "pm_card_visa", "transfer_group": null, "amount_received": 3000, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null}'),
	('pi_l9i8mvcjD8N1egGeWyqCsrL5', 'payment_intent', '', 460608736641284, false, false, false, '2027-01-04 15:27:58+00', 'succeeded', 3400, 'usd', 'op_8ErkW9D9Sf9LewUzJvHyKf90a2', NULL, NULL, '2026-12-16.endive', '{"id": "pi_l9i8mvcjD8N1egGeWyqCsrL5", "amount": 3400, "object": "payment_intent", "review": null, "status": "succeeded", "created": 1799076478, "currency": "usd", "customer": null, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW9D9Sf9LewUzJvHyKf90a2"}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "client_secret": "[redacted]", "latest_charge": "ch_7mJgQYgn2rBb8FTs1L7H6DDy", "receipt_email": null, "transfer_data": null, "capture_method": "automatic", "payment_method": "pm_card_visa", "transfer_group": null, "amount_received": 3400, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null}'),
	('re_SHbwkCLgT21ns1PktYDyh6M0', 'refund', '', 460563578623755, false, true, false, '2027-01-04 15:27:58+00', 'failed', 3400, 'usd', 'op_8ErkW9ECOvnbLBcCy9UusvzTR3', NULL, 'evt_esGghmrW0Chy8KkcznRkgDEy', '2026-12-16.endive', '{"id": "re_SHbwkCLgT21ns1PktYDyh6M0", "amount": 3400, "charge": "ch_7mJgQYgn2rBb8FTs1L7H6DDy", "object": "refund", "reason": null, "status": "failed", "created": 1799076478, "currency": "usd", "metadata": {"closeout_operation": "op_8ErkW9ECOvnbLBcCy9UusvzTR3"}, "failure_reason": null, "payment_intent": "pi_l9i8mvcjD8N1egGeWyqCsrL5", "receipt_number": null, "transfer_reversal": null, "balance_transaction": "txn_UEvPJ6Sp2x11ZyutAsjsn2OH"}'),
	('in_HOhrVAiBldyh6dapwJyjVs63', 'invoice', '', 460563578623745, false, true, false, '2027-01-04 15:27:58+00', 'draft', 1000, 'usd', NULL, NULL, 'evt_HUHY1MS7bDSU9xWTadYXNdLL', '2026-12-16.endive', '{"id": "in_HOhrVAiBldyh6dapwJyjVs63", "lines": {"url": "", "data": [], "object": "list", "has_more": false}, "total": 1000, "number": null, "object": "invoice", "parent": null, "status": "draft", "created": 1799076478, "currency": "usd", "customer": null, "due_date": null, "livemode": false, "metadata": {}, "subtotal": 1000, "attempted": false, "amount_due": 1000, "test_clock": null, "amount_paid": 0, "description": null, "auto_advance": false, "attempt_count": 0, "billing_reason": "manual", "amount_remaining": 1000, "customer_tax_ids": [{"type": "eu_vat", "value": "DESENSITIVE1"}], "collection_method": "charge_automatically", "status_transitions": {"paid_at": null, "voided_at": null, "finalized_at": null, "marked_uncollectible_at": null}, "default_payment_method": null}'),
	('txn_zSNvJe1xVhVOIt7F5NByXSU1', 'balance_transaction', '', 460563578623746, false, true, false, '2027-01-04 15:27:58+00', 'available', 2800, 'usd', NULL, NULL, NULL, '2026-12-16.endive', '{"id": "txn_zSNvJe1xVhVOIt7F5NByXSU1", "fee": 111, "net": 2689, "type": "charge", "amount": 2800, "object": "balance_transaction", "source": "ch_OMvkylobDYiGzwsEffYk2xUG", "status": "available", "created": 1799076478, "currency": "usd", "description": null, "fee_details": [{"type": "stripe_fee", "amount": 111, "currency": "usd"}], "available_on": 1799076478, "exchange_rate": null, "reporting_category": "charge"}'),
	('ch_7mJgQYgn2rBb8FTs1L7H6DDy', 'charge', '', 460608736511752, false, false, false, '2027-01-04 15:27:58+00', 'succeeded', 3400, 'usd', 'op_8ErkW9D9Sf9LewUzJvHyKf90a2', NULL, NULL, '2026-12-16.endive', '{"id": "ch_7mJgQYgn2rBb8FTs1L7H6DDy", "paid": true, "amount": 3400, "object": "charge", "review": null, "status": "succeeded", "created": 1799076478, "outcome": {"type": "authorized", "reason": null, "risk_level": "normal", "network_status": "approved_by_network"}, "captured": true, "currency": "usd", "customer": null, "disputed": false, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW9D9Sf9LewUzJvHyKf90a2"}, "refunded": true, "shipping": null, "application": null, "description": null, "failure_code": null, "on_behalf_of": null, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_l9i8mvcjD8N1egGeWyqCsrL5", "payment_method": "pm_card_visa", "receipt_number": null, "transfer_group": null, "amount_captured": 3400, "amount_refunded": 3400, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": null, "source_transfer": null, "balance_transaction": "txn_0qfQiCeCatUKZCYBWw2qNgRV", "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "wallet": null, "country": "US", "funding": "credit", "exp_year": 2034, "exp_month": 12}, "type": "card"}}'),
	('pi_gNISNqfP70tQF4NLv7gaLD2m', 'payment_intent', '', 460608736641284, false, false, false, '2027-01-04 15:27:58+00', 'succeeded', 2700, 'usd', 'own-id-1', NULL, NULL, '2026-12-16.endive', '{"id": "pi_gNISNqfP70tQF4NLv7gaLD2m", "amount": 2700, "object": "payment_intent", "review": null, "status": "succeeded", "created": 1799076478, "currency": "usd", "customer": null, "livemode": false, "metadata": {"closeout_operation": "own-id-1"}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "client_secret": "[redacted]", "latest_charge": "ch_dofbjiyBx3IfYrqgepcTKARV", "receipt_email": null, "transfer_data": null, "capture_method": "automatic", "payment_method": "pm_card_visa", "transfer_group": null, "amount_received": 2700, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null}'),
	('pi_IIpsEX1JLnvqMZSWgo7DRSDp', 'payment_intent', '', 460608736641284, false, false, false, '2027-01-04 15:27:58+00', 'succeeded', 3500, 'usd', 'op_8ErkW9FKhy2IgdB11QaQzFx0Fm', NULL, NULL, '2026-12-16.endive', '{"id": "pi_IIpsEX1JLnvqMZSWgo7DRSDp", "amount": 3500, "object": "payment_intent", "review": null, "status": "succeeded", "created": 1799076478, "currency": "usd", "customer": null, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW9FKhy2IgdB11QaQzFx0Fm"}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "client_secret": "[redacted]", "latest_charge": "ch_ZKvTg20cAzuNRjfTUETi6hOR", "receipt_email": null, "transfer_data": null, "capture_method": "automatic", "payment_method": "pm_card_visa", "transfer_group": null, "amount_received": 3500, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null}'),
	('re_wyrFUfyiPuaz7H9I5h5D5SJv', 'refund', '', 460563578623755, false, true, false, '2027-01-04 15:27:58+00', 'failed', 3500, 'usd', 'op_8ErkW9Gg48sXfLw90y6HyNkP0x', NULL, 'evt_bvGPNWG6ZapiUTNtCmgUn43F', '2026-12-16.endive', '{"id": "re_wyrFUfyiPuaz7H9I5h5D5SJv", "amount": 3500, "charge": "ch_ZKvTg20cAzuNRjfTUETi6hOR", "object": "refund", "reason": null, "status": "failed", "created": 1799076478, "currency": "usd", "metadata": {"closeout_operation": "op_8ErkW9Gg48sXfLw90y6HyNkP0x"}, "failure_reason": null, "payment_intent": "pi_IIpsEX1JLnvqMZSWgo7DRSDp", "receipt_number": null, "transfer_reversal": null, "balance_transaction": "txn_vzqWcXtvt0pR4wYioKRFVfbJ"}'),
	('cus_xGBM3f9ujwF6NHyIgmMbGTFW', 'customer', '', 460563578623745, false, true, false, '2027-01-04 15:27:58+00', NULL, NULL, NULL, 'op_8ErkW9HY7HRtHhEE2tcJ7iRjBp', NULL, 'evt_Ti9HENK6lbRo45tjF5E4yAjw', '2026-12-16.endive', '{"id": "cus_xGBM3f9ujwF6NHyIgmMbGTFW", "name": null, "email": null, "phone": null, "object": "customer", "address": null, "balance": 0, "created": 1799076478, "currency": null, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW9HY7HRtHhEE2tcJ7iRjBp"}, "shipping": null, "delinquent": false, "tax_exempt": "none", "test_clock": null, "description": null, "default_source": null, "invoice_prefix": null, "invoice_settings": {"footer": null, "custom_fields": null, "default_payment_method": null}, "preferred_locales": [], "next_invoice_sequence": 1}'),
	('cus_z2I9TqGvzQ4CmFZfqllTkLNW', 'customer', '', 460563578623746, false, true, false, '2027-01-04 15:27:58+00', NULL, NULL, NULL, 'op_8ErkW9Ivd1PtHHRCdNzM3KdR6l', NULL, NULL, '2026-12-16.endive', '{"id": "cus_z2I9TqGvzQ4CmFZfqllTkLNW", "name": null, "email": null, "phone": null, "object": "customer", "address": null, "balance": 0, "created": 1799076478, "currency": null, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW9Ivd1PtHHRCdNzM3KdR6l"}, "shipping": null, "delinquent": false, "tax_exempt": "none", "test_clock": null, "description": null, "default_source": null, "invoice_prefix": null, "invoice_settings": {"footer": null, "custom_fields": null, "default_payment_method": null}, "preferred_locales": [], "next_invoice_sequence": 1}'),
	('cus_XegRNGe1V2zunQKyQ5oDuALO', 'customer', '', 460563578623746, false, true, false, '2027-01-04 15:27:58+00', NULL, NULL, NULL, 'op_8ErkW9JTZQVlyjgo5GifCP29ko', NULL, NULL, '2026-12-16.endive', '{"id": "cus_XegRNGe1V2zunQKyQ5oDuALO", "name": null, "email": null, "phone": null, "object": "customer", "address": null, "balance": 0, "created": 1799076478, "currency": null, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW9JTZQVlyjgo5GifCP29ko"}, "shipping": null, "delinquent": false, "tax_exempt": "none", "test_clock": null, "description": null, "default_source": null, "invoice_prefix": null, "invoice_settings": {"footer": null, "custom_fields": null, "default_payment_method": null}, "preferred_locales": [], "next_invoice_sequence": 1}'),
	('txn_0qfQiCeCatUKZCYBWw2qNgRV', 'balance_transaction', '', 460563578623746, false, true, false, '2027-01-04 15:27:58+00', 'available', 3400, 'usd', NULL, NULL, NULL, '2026-12-16.endive', '{"id": "txn_0qfQiCeCatUKZCYBWw2qNgRV", "fee": 129, "net": 3271, "type": "charge", "amount": 3400, "object": "balance_transaction", "source": "ch_7mJgQYgn2rBb8FTs1L7H6DDy", "status": "available", "created": 1799076478, "currency": "usd", "description": null, "fee_details": [{"type": "stripe_fee", "amount": 129, "currency": "usd"}], "available_on": 1799076478, "exchange_rate": null, "reporting_category": "charge"}'),
	('txn_90riffZCuvPLdbHue3wzyUVD', 'balance_transaction', '', 460563578623746, false, true, false, '2027-01-04 15:27:58+00', 'available', 2100, 'usd', NULL, NULL, NULL, '2026-12-16.endive', '{"id": "txn_90riffZCuvPLdbHue3wzyUVD", "fee": 91, "net": 2009, "type": "charge", "amount": 2100, "object": "balance_transaction", "source": "ch_KcSjqVx3GOSehXbH3T7MIoz7", "status": "available", "created": 1799076478, "currency": "usd", "description": null, "fee_details": [{"type": "stripe_fee", "amount": 91, "currency": "usd"}], "available_on": 1799076478, "exchange_rate": null, "reporting_category": "charge"}'),
	('txn_FGVXy2uZ3ZkkiwUVDBWIo5hn', 'balance_transaction', '', 460563578623746, false, true, false, '2027-01-04 15:27:58+00', 'available', 2600, 'usd', NULL, NULL, NULL, '2026-12-16.endive', '{"id": "txn_FGVXy2uZ3ZkkiwUVDBWIo5hn", "fee": 105, "net": 2495, "type": "charge", "amount": 2600, "object": "balance_transaction", "source": "ch_ooqZvZtzO53YtJIpPhRwB4g6", "status": "available", "created": 1799076478, "currency": "usd", "description": null, "fee_details": [{"type": "stripe_fee", "amount": 105, "currency": "usd"}], "available_on": 1799076478, "exchange_rate": null, "reporting_category": "charge"}'),
	('ch_ZKvTg20cAzuNRjfTUETi6hOR', 'charge', '', 460608736512008, false, false, false, '2027-01-04 15:27:58+00', 'succeeded', 3500, 'usd', 'op_8ErkW9FKhy2IgdB11QaQzFx0Fm', NULL, NULL, '2026-12-16.endive', '{"id": "ch_ZKvTg20cAzuNRjfTUETi6hOR", "paid": true, "amount": 3500, "object": "charge", "review": null, "status": "succeeded", "created": 1799076478, "outcome": {"type": "authorized", "reason": null, "risk_level": "normal", "network_status": "approved_by_network"}, "captured": true, "currency": "usd", "customer": null, "disputed": false, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW9FKhy2IgdB11QaQzFx0Fm"}, "refunded": true, "shipping": null, "application": null, "description": null, "failure_code": null, "on_behalf_of": null, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_IIpsEX1JLnvqMZSWgo7DRSDp", "payment_method": "pm_card_visa", "receipt_number": null, "transfer_group": null, "amount_captured": 3500, "amount_refunded": 3500, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": null, "source_transfer": null, "balance_transaction": "txn_NWmBVtbygCCMEJSkco13tjfb", "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "wallet": null, "country": "US", "funding": "credit", "exp_year": 2034, "exp_month": 12}, "type": "card"}}'),
	('pi_15AiKHAuh0nbspPuypn3WX8V', 'payment_intent', '', 460608736641282, false, false, false, '2027-01-04 15:27:58+00', 'requires_payment_method', 1900, 'usd', 'op_8ErkW8g1ejK4KetHgh0wkOK7xk', NULL, NULL, '2026-12-16.endive', '{"id": "pi_15AiKHAuh0nbspPuypn3WX8V", "amount": 1900, "object": "payment_intent", "review": null, "status": "requires_payment_method", "created": 1799076478, "currency": "usd", "customer": null, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW8g1ejK4KetHgh0wkOK7xk"}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "client_secret": "[redacted]", "latest_charge": "ch_TZskiGz2kZJ3xyurD278Ep1S", "receipt_email": null, "transfer_data": null, "capture_method": "automatic", "payment_method": null, "transfer_group": null, "amount_received": 0, "amount_capturable": 0, "last_payment_error": {"code": "card_declined", "type": "card_error", "charge": "ch_TZskiGz2kZJ3xyurD278Ep1S", "message": "Your card was declined.", "decline_code": "generic_decline"}, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null}'),
	('pi_3Zj2SEqU75AlwqTGDbvnnBno', 'payment_intent', '', 460608736641282, false, true, false, '2027-01-04 15:27:58+00', 'requires_capture', 1000, 'usd', NULL, NULL, NULL, '2026-12-16.endive', '{"id": "pi_3Zj2SEqU75AlwqTGDbvnnBno", "amount": 1000, "object": "payment_intent", "review": null, "status": "requires_capture", "created": 1799076478, "currency": "usd", "customer": null, "livemode": false, "metadata": {}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "client_secret": "[redacted]", "latest_charge": null, "receipt_email": null, "transfer_data": null, "capture_method": "automatic", "payment_method": null, "transfer_group": null, "amount_received": 0, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null}'),
	('pi_5FiPommkDR8qXDD0nysxMNvY', 'payment_intent', '', 460608736641282, false, true, false, '2027-01-04 15:27:58+00', 'requires_capture', 1000, 'usd', NULL, NULL, NULL, '2026-12-16.endive', '{"id": "pi_5FiPommkDR8qXDD0nysxMNvY", "amount": 1000, "object": "payment_intent", "review": null, "status": "requires_capture", "created": 1799076478, "currency": "usd", "customer": null, "livemode": false, "metadata": {}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "client_secret": "[redacted]", "latest_charge": null, "receipt_email": null, "transfer_data": null, "capture_method": "automatic", "payment_method": null, "transfer_group": null, "amount_received": 0, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null}'),
	('pi_LRnnfYgRObpYIQpQzNkuVjlP', 'payment_intent', '', 460608736641282, false, false, false, '2027-01-04 15:27:58+00', 'requires_payment_method', 2900, 'usd', 'op_8ErkW98qxhQ1lZefBDZ6KYSrFQ', NULL, NULL, '2026-12-16.endive', '{"id": "pi_LRnnfYgRObpYIQpQzNkuVjlP", "amount": 2900, "object": "payment_intent", "review": null, "status": "requires_payment_method", "created": 1799076478, "currency": "usd", "customer": null, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW98qxhQ1lZefBDZ6KYSrFQ"}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "client_secret": "[redacted]", "latest_charge": "ch_03NEIifdyWPZrnykBJpSS1zQ", "receipt_email": null, "transfer_data": null, "capture_method": "automatic", "payment_method": null, "transfer_group": null, "amount_received": 0, "amount_capturable": 0, "last_payment_error": {"code": "card_declined", "type": "card_error", "charge": "ch_03NEIifdyWPZrnykBJpSS1zQ", "message": "Your card was declined.", "decline_code": "generic_decline"}, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null}'),
	('pi_SZ5Qcr27lrfGkH3G5YBT74H4', 'payment_intent', '', 460608736641284, false, false, false, '2027-01-04 15:27:58+00', 'succeeded', 2800, 'usd', 'op_8ErkW97KgB1JJSHZvK5dG0E6qm', NULL, NULL, '2026-12-16.endive', '{"id": "pi_SZ5Qcr27lrfGkH3G5YBT74H4", "amount": 2800, "object": "payment_intent", "review": null, "status": "succeeded", "created": 1799076478, "currency": "usd", "customer": null, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW97KgB1JJSHZvK5dG0E6qm"}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "client_secret": "[redacted]", "latest_charge": "ch_OMvkylobDYiGzwsEffYk2xUG", "receipt_email": null, "transfer_data": null, "capture_method": "automatic", "payment_method": "pm_card_visa", "transfer_group": null, "amount_received": 2800, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null}'),
	('pi_TBCoBHbXfBdFD2rODIiia8PA', 'payment_intent', '', 460608736641282, false, true, false, '2027-01-04 15:27:58+00', 'requires_capture', 1000, 'usd', NULL, NULL, NULL, '2026-12-16.endive', '{"id": "pi_TBCoBHbXfBdFD2rODIiia8PA", "amount": 1000, "object": "payment_intent", "review": null, "status": "requires_capture", "created": 1799076478, "currency": "usd", "customer": null, "livemode": false, "metadata": {}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "client_secret": "[redacted]", "latest_charge": null, "receipt_email": null, "transfer_data": null, "capture_method": "automatic", "payment_method": null, "transfer_group": null, "amount_received": 0, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null}'),
	('pi_ijlnAkZtEjm0WdOGdOypmIPS', 'payment_intent', '', 460608736641284, false, false, false, '2027-01-04 15:27:58+00', 'succeeded', 2100, 'usd', 'op_8ErkW8imnLNE6OzNYjwtcaFLjZ', NULL, NULL, '2026-12-16.endive', '{"id": "pi_ijlnAkZtEjm0WdOGdOypmIPS", "amount": 2100, "object": "payment_intent", "review": null, "status": "succeeded", "created": 1799076478, "currency": "usd", "customer": null, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW8imnLNE6OzNYjwtcaFLjZ"}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "client_secret": "[redacted]", "latest_charge": "ch_KcSjqVx3GOSehXbH3T7MIoz7", "receipt_email": null, "transfer_data": null, "capture_method": "automatic", "payment_method": "pm_card_visa", "transfer_group": null, "amount_received": 2100, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null}'),
	('pi_mdQRJ26kO1y3rm5wpMbAUMSu', 'payment_intent', '', 460608736641282, false, false, false, '2027-01-04 15:27:58+00', 'processing', 1700, 'usd', 'op_8ErkW8egFzMARiWU10942kZDdY', NULL, NULL, '2026-12-16.endive', '{"id": "pi_mdQRJ26kO1y3rm5wpMbAUMSu", "amount": 1700, "object": "payment_intent", "review": null, "status": "processing", "created": 1799076478, "currency": "usd", "customer": null, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW8egFzMARiWU10942kZDdY"}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "client_secret": "[redacted]", "latest_charge": "ch_9T9Dh277J5nL3pFr89b9GEHN", "receipt_email": null, "transfer_data": null, "capture_method": "automatic", "payment_method": "pm_usBankAccount_processing", "transfer_group": null, "amount_received": 0, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null}'),
	('pi_rETqfZq0ifkrCIgeAeGidTfB', 'payment_intent', '', 460608736641282, false, false, false, '2027-01-04 15:27:58+00', 'processing', 1200, 'usd', 'op_8ErkW8TVPBoxrZs9J1NA1oehRG', NULL, NULL, '2026-12-16.endive', '{"id": "pi_rETqfZq0ifkrCIgeAeGidTfB", "amount": 1200, "object": "payment_intent", "review": null, "status": "processing", "created": 1799076478, "currency": "usd", "customer": null, "livemode": false, "metadata": {"closeout_operation": "op_8ErkW8TVPBoxrZs9J1NA1oehRG"}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "client_secret": "[redacted]", "latest_charge": "ch_4ltZKlW3AonKByyB3veFoLih", "receipt_email": null, "transfer_data": null, "capture_method": "automatic", "payment_method": "pm_usBankAccount_processing", "transfer_group": null, "amount_received": 0, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null}');
INSERT INTO closeout.operations VALUES
	('op_8ErkW8cNdvuU21obenENgRUPzq', 'review/recorded', 0, NULL, 'recorded', 'action', 'POST', '/v1/payment_intents/pi_5FiPommkDR8qXDD0nysxMNvY/capture', '', NULL, 'op_8ErkW8cNdvuU21obenENgRUPzq', false, '{}', NULL, NULL, NULL, 'payment_intent', 'pi_5FiPommkDR8qXDD0nysxMNvY', '/v1/events', false, NULL, NULL, '2027-01-04 15:27:58.659+00', '2027-01-04 15:27:58.659+00', '2027-01-04 16:27:58.659+00', 259, 1, 0, 0, 1, 500, '2027-01-04 15:27:58.661+00', '2027-01-04 15:27:58.661+00', NULL, NULL, NULL, 'pi_5FiPommkDR8qXDD0nysxMNvY', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'imp_8ErkWC9BDTnbWCU0weHpik38ZB', 'unlistable', '2027-01-05 16:27:59.5+00', NULL, NULL, 'review', NULL, NULL, NULL, '2027-01-06 16:27:59.528+00', 2, false, NULL, NULL, NULL),
	('op_8ErkW8hotkttwZdnaKwVz8RN8f', 'review/sent', 0, NULL, 'sent', 'action', 'POST', '/v1/payment_intents/pi_TBCoBHbXfBdFD2rODIiia8PA/capture', '', NULL, 'op_8ErkW8hotkttwZdnaKwVz8RN8f', false, '{}', NULL, '', NULL, 'payment_intent', 'pi_TBCoBHbXfBdFD2rODIiia8PA', '/v1/events', false, NULL, NULL, '2027-01-04 15:27:58.68+00', '2027-01-04 15:27:58.68+00', '2027-01-04 16:27:58.68+00', 263, 1, 0, 0, 1, 500, '2027-01-04 15:27:58.68+00', '2027-01-04 15:27:58.68+00', NULL, NULL, NULL, 'pi_TBCoBHbXfBdFD2rODIiia8PA', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'imp_8ErkWC9BDTnbWCU0weHpik38ZB', 'unlistable', '2027-01-05 16:27:59.5+00', NULL, NULL, 'review', NULL, NULL, NULL, '2027-01-06 16:27:59.528+00', 2, false, NULL, NULL, NULL),
	('op_8ErkW8W3VoZaArwGtYiLmMukQ3', 'refused/recorded', 0, NULL, 'recorded', 'create', 'POST', '/v1/payment_intents', '', NULL, 'op_8ErkW8W3VoZaArwGtYiLmMukQ3', false, '{"amount":1,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"}', NULL, NULL, 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 1, 'usd', '2027-01-04 15:27:58.634+00', '2027-01-04 15:27:58.634+00', '2027-01-04 16:27:58.634+00', 532, 1, 0, 0, 0, 400, '2027-01-04 15:27:58.639+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 1, 'usd', NULL, NULL, NULL, NULL, NULL, NULL, 'refused', NULL, 'response', '2027-01-04 15:27:58.639+00', '2027-01-04 15:27:58.639+00', 1, false, NULL, NULL, NULL),
	('op_8ErkW8aLaBB566L6njAF6U3D5r', 'absent/recorded', 0, NULL, 'recorded', 'create', 'POST', '/v1/payment_intents', '', NULL, 'op_8ErkW8aLaBB566L6njAF6U3D5r', false, '{"amount":1500,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"}', NULL, NULL, 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 1500, 'usd', '2027-01-04 15:27:58.651+00', '2027-01-04 15:27:58.651+00', '2027-01-04 16:27:58.651+00', 771, 1, 0, 0, 1, 500, '2027-01-04 15:27:58.654+00', '2027-01-04 15:27:58.654+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 1500, 'usd', NULL, 'imp_8ErkWC9B17KiSq8n3FSf6S9RdU', 'absent', '2027-01-05 16:27:59.5+00', NULL, NULL, 'absent', NULL, 'object_list', '2027-01-06 16:27:59.53+00', '2027-01-06 16:27:59.53+00', 2, false, NULL, NULL, NULL),
	('op_8ErkW8fVYqAhCecF0QOUnLNjsX', 'refused/sent', 0, NULL, 'sent', 'create', 'POST', '/v1/payment_intents', '', NULL, 'op_8ErkW8fVYqAhCecF0QOUnLNjsX', false, '{"amount":1,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"}', NULL, 'amount=1&currency=usd&confirm=true&payment_method=pm_card_visa&metadata%5Bcloseout_operation%5D=op_8ErkW8fVYqAhCecF0QOUnLNjsX', 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 1, 'usd', '2027-01-04 15:27:58.671+00', '2027-01-04 15:27:58.671+00', '2027-01-04 16:27:58.671+00', 532, 1, 0, 0, 0, 400, '2027-01-04 15:27:58.672+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 1, 'usd', NULL, NULL, NULL, NULL, NULL, NULL, 'refused', NULL, 'response', '2027-01-04 15:27:58.672+00', '2027-01-04 15:27:58.672+00', 1, false, NULL, NULL, NULL),
	('op_8ErkW8h0xjrJFCkZWvwuHnSrZ7', 'absent/sent', 0, NULL, 'sent', 'create', 'POST', '/v1/payment_intents', '', NULL, 'op_8ErkW8h0xjrJFCkZWvwuHnSrZ7', false, '{"amount":2000,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"}', NULL, 'amount=2000&currency=usd&confirm=true&payment_method=pm_card_visa&metadata%5Bcloseout_operation%5D=op_8ErkW8h0xjrJFCkZWvwuHnSrZ7', 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 2000, 'usd', '2027-01-04 15:27:58.677+00', '2027-01-04 15:27:58.677+00', '2027-01-04 16:27:58.677+00', 775, 1, 0, 0, 1, 500, '2027-01-04 15:27:58.677+00', '2027-01-04 15:27:58.677+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 2000, 'usd', NULL, 'imp_8ErkWC9B17KiSq8n3FSf6S9RdU', 'absent', '2027-01-05 16:27:59.5+00', NULL, NULL, 'absent', NULL, 'object_list', '2027-01-06 16:27:59.53+00', '2027-01-06 16:27:59.53+00', 2, false, NULL, NULL, NULL),
	('op_8ErkW8wfyJkbPxxfraFyti8NZ3', 'absent/gateway', 0, NULL, 'gateway', 'create', 'POST', '/v1/payment_intents', '', NULL, 'key-absent', true, '{"amount":"2500","confirm":"true","currency":"usd","payment_method":"pm_card_visa"}', NULL, NULL, 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 2500, 'usd', '2027-01-04 15:27:58.737+00', '2027-01-04 15:27:58.737+00', '2027-01-05 14:27:58.737+00', 775, 1, 0, 0, 1, 500, '2027-01-04 15:27:58.745+00', '2027-01-04 15:27:58.745+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 2500, 'usd', NULL, 'imp_8ErkWC9B17KiSq8n3FSf6S9RdU', 'absent', '2027-01-05 16:27:59.5+00', NULL, NULL, 'absent', NULL, 'object_list', '2027-01-06 16:27:59.53+00', '2027-01-06 16:27:59.53+00', 2, false, NULL, NULL, NULL),
	('op_8ErkW8m3BzHOAJ1MIgHAvm8VIu', 'refused/gateway', 0, NULL, 'gateway', 'create', 'POST', '/v1/payment_intents', '', NULL, 'key-refused', true, '{"amount":"1","confirm":"true","currency":"usd","payment_method":"pm_card_visa"}', NULL, NULL, 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 1, 'usd', '2027-01-04 15:27:58.696+00', '2027-01-04 15:27:58.696+00', '2027-01-05 14:27:58.696+00', 532, 1, 0, 0, 0, 400, '2027-01-04 15:27:58.697+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 1, 'usd', NULL, NULL, NULL, NULL, NULL, NULL, 'refused', NULL, 'response', '2027-01-04 15:27:58.697+00', '2027-01-04 15:27:58.697+00', 1, false, NULL, NULL, NULL),
	('op_8ErkW8imnLNE6OzNYjwtcaFLjZ', 'succeeded/gateway', 0, NULL, 'gateway', 'create', 'POST', '/v1/payment_intents', '', NULL, 'key-succeeded', true, '{"amount":"2100","confirm":"true","currency":"usd","payment_method":"pm_card_visa"}', NULL, NULL, 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 2100, 'usd', '2027-01-04 15:27:58.683+00', '2027-01-04 15:27:58.683+00', '2027-01-05 14:27:58.683+00', 2368, 1, 0, 0, 0, 200, '2027-01-04 15:27:58.685+00', NULL, NULL, NULL, 'proof', 'pi_ijlnAkZtEjm0WdOGdOypmIPS', 'payment_intent', 'succeeded', '2027-01-04 15:27:58+00', 460608736641284, 'succeeded', 2100, 'usd', 'response', NULL, NULL, NULL, NULL, NULL, 'executed', 'succeeded', 'response', '2027-01-04 15:27:58.685+00', '2027-01-04 15:27:58.685+00', 1, true, NULL, NULL, NULL),
	('op_8ErkW8jxrxwW48GaAMpIeVdF4H', 'processing/gateway', 0, NULL, 'gateway', 'create', 'POST', '/v1/payment_intents', '', NULL, 'key-processing', true, '{"amount":"2200","confirm":"true","currency":"usd","payment_method":"pm_usBankAccount_processing"}', NULL, NULL, 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 2200, 'usd', '2027-01-04 15:27:58.688+00', '2027-01-04 15:27:58.688+00', '2027-01-05 14:27:58.688+00', 320, 1, 0, 0, 0, 200, '2027-01-04 15:27:58.693+00', NULL, NULL, NULL, 'proof', 'pi_Veu397Xohz8wwFnweTlkkvRy', 'payment_intent', 'processing', '2027-01-04 15:27:58+00', 460608736641282, 'processing', 2200, 'usd', 'webhook', 'evt_lIMc9D4rNGX1t4R22HjO0jBH', NULL, NULL, NULL, NULL, 'executed', 'processing', 'webhook', '2027-01-04 15:27:58.689+00', '2027-01-04 15:27:58.689+00', 1, true, NULL, NULL, NULL),
	('op_8ErkW92HrVNmkOTGZNQhwFZLuP', 'look-alike/recorded', 0, NULL, 'recorded', 'create', 'POST', '/v1/payment_intents', '', NULL, 'op_8ErkW92HrVNmkOTGZNQhwFZLuP', false, '{"amount":2600,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"}', NULL, NULL, 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 2600, 'usd', '2027-01-04 15:27:58.758+00', '2027-01-04 15:27:58.758+00', '2027-01-04 16:27:58.758+00', 259, 1, 0, 0, 1, 500, '2027-01-04 15:27:58.761+00', '2027-01-04 15:27:58.761+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 2600, 'usd', NULL, 'imp_8ErkWC9B17KiSq8n3FSf6S9RdU', 'look_alike', '2027-01-05 16:27:59.5+00', NULL, NULL, 'review', NULL, NULL, NULL, '2027-01-06 16:27:59.53+00', 2, false, NULL, NULL, NULL),
	('op_8ErkW97KgB1JJSHZvK5dG0E6qm', 'repaired/sent', 0, NULL, 'sent', 'create', 'POST', '/v1/payment_intents', '', NULL, 'op_8ErkW97KgB1JJSHZvK5dG0E6qm', false, '{"amount":2800,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"}', NULL, 'amount=2800&currency=usd&confirm=true&payment_method=pm_card_visa&metadata%5Bcloseout_operation%5D=op_8ErkW97KgB1JJSHZvK5dG0E6qm', 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 2800, 'usd', '2027-01-04 15:27:58.778+00', '2027-01-04 15:27:58.778+00', '2027-01-04 16:27:58.778+00', 2311, 1, 0, 0, 0, 500, '2027-01-04 15:27:58.78+00', '2027-01-04 15:27:58.78+00', NULL, NULL, 'proof', 'pi_SZ5Qcr27lrfGkH3G5YBT74H4', 'payment_intent', 'succeeded', '2027-01-04 15:27:58+00', 460608736641284, 'succeeded', 2800, 'usd', 'webhook', 'evt_md0sAg7JvxqsMbHkyTu8OsNh', NULL, NULL, NULL, NULL, 'executed', 'succeeded', 'webhook', '2027-01-04 15:27:58.779+00', '2027-01-04 15:27:58.78+00', 2, true, NULL, NULL, NULL),
	('op_8ErkW98qxhQ1lZefBDZ6KYSrFQ', 'replaced/sent', 0, NULL, 'sent', 'create', 'POST', '/v1/payment_intents', '', NULL, 'op_8ErkW98qxhQ1lZefBDZ6KYSrFQ', false, '{"amount":2900,"confirm":true,"currency":"usd","payment_method":"pm_card_chargeDeclined"}', NULL, 'amount=2900&currency=usd&confirm=true&payment_method=pm_card_chargeDeclined&metadata%5Bcloseout_operation%5D=op_8ErkW98qxhQ1lZefBDZ6KYSrFQ', 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 2900, 'usd', '2027-01-04 15:27:58.784+00', '2027-01-04 15:27:58.784+00', '2027-01-04 16:27:58.784+00', 448, 1, 0, 0, 0, 402, '2027-01-04 15:27:58.785+00', NULL, NULL, NULL, 'proof', 'pi_LRnnfYgRObpYIQpQzNkuVjlP', 'payment_intent', 'requires_payment_method', '2027-01-04 15:27:58+00', 460608736641282, 'failed', 2900, 'usd', 'webhook', 'evt_ZEP70L8ivUNkeAIh2E6uiRni', NULL, NULL, NULL, 'op_8ErkW99bg78dB4sastmPnKKj9O', 'executed', 'failed', 'webhook', '2027-01-04 15:27:58.785+00', '2027-01-04 15:27:58.785+00', 2, true, NULL, NULL, NULL),
	('op_8ErkW99bg78dB4sastmPnKKj9O', 'replaced/sent', 1, 'op_8ErkW98qxhQ1lZefBDZ6KYSrFQ', 'sent', 'create', 'POST', '/v1/payment_intents', '', NULL, 'op_8ErkW99bg78dB4sastmPnKKj9O', false, '{"amount":3000,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"}', NULL, 'amount=3000&currency=usd&confirm=true&payment_method=pm_card_visa&metadata%5Bcloseout_operation%5D=op_8ErkW99bg78dB4sastmPnKKj9O', 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 3000, 'usd', '2027-01-04 15:27:58.786+00', '2027-01-04 15:27:58.786+00', '2027-01-04 16:27:58.786+00', 2368, 1, 0, 0, 0, 200, '2027-01-04 15:27:58.791+00', NULL, NULL, NULL, 'proof', 'pi_Xa1qNwjava62cZZ9pb0wGN3D', 'payment_intent', 'succeeded', '2027-01-04 15:27:58+00', 460608736641284, 'succeeded', 3000, 'usd', 'webhook', 'evt_tqXXmm8XIJZjCjl4PO4yhmq7', NULL, NULL, NULL, NULL, 'executed', 'succeeded', 'webhook', '2027-01-04 15:27:58.789+00', '2027-01-04 15:27:58.791+00', 2, true, NULL, NULL, NULL),
	('own-id-1', 'own-id/recorded', 0, NULL, 'recorded', 'create', 'POST', '/v1/payment_intents', '', NULL, 'own-id-1', true, '{"amount":2700,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"}', NULL, NULL, 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 2700, 'usd', '2027-01-04 15:27:58.767+00', '2027-01-04 15:27:58.767+00', '2027-01-04 16:27:58.767+00', 2368, 1, 0, 0, 0, 200, '2027-01-04 15:27:58.772+00', NULL, NULL, NULL, 'proof', 'pi_gNISNqfP70tQF4NLv7gaLD2m', 'payment_intent', 'succeeded', '2027-01-04 15:27:58+00', 460608736641284, 'succeeded', 2700, 'usd', 'webhook', 'evt_h35Cp2EdPoNlNigbfarAhYtW', NULL, NULL, NULL, NULL, 'executed', 'succeeded', 'webhook', '2027-01-04 15:27:58.77+00', '2027-01-04 15:27:58.771+00', 2, true, NULL, NULL, NULL),
	('op_8ErkW91XBqlW7zRsbn9kupegYn', 'review/gateway', 0, NULL, 'gateway', 'action', 'POST', '/v1/payment_intents/pi_3Zj2SEqU75AlwqTGDbvnnBno/capture', '', NULL, 'key-review', true, '{}', NULL, NULL, NULL, 'payment_intent', 'pi_3Zj2SEqU75AlwqTGDbvnnBno', '/v1/events', false, NULL, NULL, '2027-01-04 15:27:58.755+00', '2027-01-04 15:27:58.755+00', '2027-01-05 14:27:58.755+00', 263, 1, 0, 0, 1, 500, '2027-01-04 15:27:58.757+00', '2027-01-04 15:27:58.757+00', NULL, NULL, NULL, 'pi_3Zj2SEqU75AlwqTGDbvnnBno', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'imp_8ErkWC9BDTnbWCU0weHpik38ZB', 'unlistable', '2027-01-05 16:27:59.5+00', NULL, NULL, 'review', NULL, NULL, NULL, '2027-01-06 16:27:59.528+00', 2, false, NULL, NULL, NULL),
	('op_8ErkW946FwqVBOAhGEX7MCB4c3', 'renamed/sent', 0, NULL, 'sent', 'action', 'POST', '/v1/customers/cus_gB0Qr9VN0bx2huY7xgiBIW95', '', NULL, 'op_8ErkW946FwqVBOAhGEX7MCB4c3', false, '{"name":"New"}', NULL, 'name=New', NULL, 'customer', 'cus_gB0Qr9VN0bx2huY7xgiBIW95', '/v1/events', false, NULL, NULL, '2027-01-04 15:27:58.765+00', '2027-01-04 15:27:58.765+00', '2027-01-04 16:27:58.765+00', 263, 1, 0, 0, 1, 500, '2027-01-04 15:27:58.766+00', '2027-01-04 15:27:58.766+00', NULL, NULL, NULL, 'cus_gB0Qr9VN0bx2huY7xgiBIW95', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'imp_8ErkWC9BDTnbWCU0weHpik38ZB', 'unlistable', '2027-01-05 16:27:59.5+00', NULL, NULL, 'review', NULL, NULL, NULL, '2027-01-06 16:27:59.528+00', 2, false, NULL, NULL, NULL),
	('op_8ErkW9BKt8VQ5Es1p4ZogPdTtz', 'released/sent', 0, NULL, 'sent', 'create', 'POST', '/v1/payment_intents', '', NULL, 'op_8ErkW9BKt8VQ5Es1p4ZogPdTtz', false, '{"amount":3100,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"}', NULL, 'amount=3100&currency=usd&confirm=true&payment_method=pm_card_visa&metadata%5Bcloseout_operation%5D=op_8ErkW9BKt8VQ5Es1p4ZogPdTtz', 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 3100, 'usd', '2027-01-04 15:27:58.793+00', '2027-01-04 15:27:58.793+00', '2027-01-04 16:27:58.793+00', 1927, 1, 0, 0, 1, 500, '2027-01-04 15:27:58.794+00', '2027-01-04 15:27:58.794+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 3100, 'usd', NULL, 'imp_8ErkWC9B17KiSq8n3FSf6S9RdU', 'absent', '2027-01-05 16:27:59.5+00', NULL, NULL, 'absent', NULL, 'object_list', '2027-01-06 16:27:59.53+00', '2027-01-06 16:27:59.53+00', 3, false, NULL, NULL, NULL),
	('op_8ErkW9KrVOTxWXXYbhTpGKRP4q', 'sensitive-card/gateway', 0, NULL, 'gateway', 'create', 'POST', '/v1/payment_methods', '', NULL, 'key-sensitive-card', true, '{"billing_details":{"tax_id":"SENSITIVE3"},"card":{"exp_month":"1","exp_year":"2040","number":"[redacted]"},"type":"card"}', '29023b97:053a44c78edb7a9d06b37007eb1a0db43ae77f0f74da4530f7329a43c81608c5', NULL, 'closeout_operation', 'payment_method', NULL, '/v1/events', false, NULL, NULL, '2027-01-04 15:27:58.83+00', '2027-01-04 15:27:58.83+00', '2027-01-05 14:27:58.83+00', 64, 1, 0, 0, 0, 200, '2027-01-04 15:27:58.834+00', NULL, NULL, NULL, 'proof', 'pm_ZJBmooLbm2NRm7ZA4rgJ1UCB', 'payment_method', NULL, '2027-01-04 15:27:58+00', 460563578623746, 'succeeded', NULL, NULL, 'response', NULL, NULL, NULL, NULL, NULL, 'executed', 'succeeded', 'response', '2027-01-04 15:27:58.834+00', '2027-01-04 15:27:58.834+00', 1, true, NULL, NULL, NULL),
	('op_8ErkW9D9Sf9LewUzJvHyKf90a2', 'reversed-payment/sent', 0, NULL, 'sent', 'create', 'POST', '/v1/payment_intents', '', NULL, 'op_8ErkW9D9Sf9LewUzJvHyKf90a2', false, '{"amount":3400,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"}', NULL, 'amount=3400&currency=usd&confirm=true&payment_method=pm_card_visa&metadata%5Bcloseout_operation%5D=op_8ErkW9D9Sf9LewUzJvHyKf90a2', 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 3400, 'usd', '2027-01-04 15:27:58.8+00', '2027-01-04 15:27:58.8+00', '2027-01-04 16:27:58.8+00', 2368, 1, 0, 0, 0, 200, '2027-01-04 15:27:58.802+00', NULL, NULL, NULL, 'proof', 'pi_l9i8mvcjD8N1egGeWyqCsrL5', 'payment_intent', 'succeeded', '2027-01-04 15:27:58+00', 460608736641284, 'succeeded', 3400, 'usd', 'webhook', 'evt_5qfmU6WzJYASuW2mt8wCQ0TC', NULL, NULL, NULL, NULL, 'executed', 'succeeded', 'webhook', '2027-01-04 15:27:58.801+00', '2027-01-04 15:27:58.802+00', 2, true, NULL, NULL, NULL),
	('op_8ErkW9ByuuB8VPc0DbLdWl76dl', 'declared-absent/sent', 0, NULL, 'sent', 'create', 'POST', '/v1/payment_intents', '', NULL, 'op_8ErkW9ByuuB8VPc0DbLdWl76dl', false, '{"amount":3200,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"}', NULL, 'amount=3200&currency=usd&confirm=true&payment_method=pm_card_visa&metadata%5Bcloseout_operation%5D=op_8ErkW9ByuuB8VPc0DbLdWl76dl', 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 3200, 'usd', '2027-01-04 15:27:58.796+00', '2027-01-04 15:27:58.796+00', '2027-01-04 16:27:58.796+00', 1927, 1, 0, 0, 1, 500, '2027-01-04 15:27:58.796+00', '2027-01-04 15:27:58.796+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 3200, 'usd', NULL, 'imp_8ErkWC9B17KiSq8n3FSf6S9RdU', 'absent', '2027-01-05 16:27:59.5+00', '2027-01-06 16:27:59.679+00', NULL, 'absent', NULL, 'decision', '2027-01-06 16:27:59.53+00', '2027-01-06 16:27:59.53+00', 3, false, NULL, NULL, NULL),
	('op_8ErkW9McYL4WxgPE8N9ARjQv8Q', 'sensitive-secret/recorded', 0, NULL, 'recorded', 'other', 'POST', '/v1/apps/secrets', '', NULL, 'op_8ErkW9McYL4WxgPE8N9ARjQv8Q', false, '{"name":"key","payload":"SENSITIVE4","scope":{"type":"account"}}', NULL, NULL, NULL, NULL, NULL, '/v1/events', false, NULL, NULL, '2027-01-04 15:27:58.836+00', '2027-01-04 15:27:58.836+00', '2027-01-04 16:27:58.836+00', 64, 1, 0, 0, 0, 200, '2027-01-04 15:27:58.838+00', NULL, NULL, NULL, 'proof', 'appsecret_1', 'apps.secret', NULL, NULL, 255746, 'succeeded', NULL, NULL, 'response', NULL, NULL, NULL, NULL, NULL, 'executed', 'succeeded', 'response', '2027-01-04 15:27:58.838+00', '2027-01-04 15:27:58.838+00', 1, false, NULL, NULL, NULL),
	('op_8ErkW9NHzmS5RrrkXQYRp2T6nT', 'sensitive-quoted/recorded', 0, NULL, 'recorded', 'create', 'POST', '/v1/accounts', '', NULL, 'op_8ErkW9NHzmS5RrrkXQYRp2T6nT', false, '{"individual":{"id_number":"SENSITIVE5"}}', NULL, NULL, 'closeout_operation', 'account', NULL, '/v1/accounts', true, NULL, NULL, '2027-01-04 15:27:58.839+00', '2027-01-04 15:27:58.839+00', '2027-01-04 16:27:58.839+00', 532, 1, 0, 0, 0, 400, '2027-01-04 15:27:58.841+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'refused', NULL, 'response', '2027-01-04 15:27:58.841+00', '2027-01-04 15:27:58.841+00', 1, false, NULL, NULL, NULL),
	('op_8ErkW8O1OTaTsYclnkdA6OXTEh', 'succeeded/recorded', 0, NULL, 'recorded', 'create', 'POST', '/v1/payment_intents', '', NULL, 'op_8ErkW8O1OTaTsYclnkdA6OXTEh', false, '{"amount":1100,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"}', NULL, NULL, 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 1100, 'usd', '2027-01-04 15:27:58.603+00', '2027-01-04 15:27:58.603+00', '2027-01-04 16:27:58.603+00', 2368, 1, 0, 0, 0, 200, '2027-01-04 15:27:58.621+00', NULL, NULL, NULL, 'proof', 'pi_aCH200bZvXDFW5eE21JiE1Z2', 'payment_intent', 'succeeded', '2027-01-04 15:27:58+00', 460608736641284, 'succeeded', 1100, 'usd', 'webhook', 'evt_K0Zoe2JD0pgu6U62tC8PtUlo', NULL, NULL, NULL, NULL, 'executed', 'succeeded', 'webhook', '2027-01-04 15:27:58.615+00', '2027-01-04 15:27:58.617+00', 2, true, NULL, NULL, NULL),
	('op_8ErkW8TVPBoxrZs9J1NA1oehRG', 'processing/recorded', 0, NULL, 'recorded', 'create', 'POST', '/v1/payment_intents', '', NULL, 'op_8ErkW8TVPBoxrZs9J1NA1oehRG', false, '{"amount":1200,"confirm":true,"currency":"usd","payment_method":"pm_usBankAccount_processing"}', NULL, NULL, 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 1200, 'usd', '2027-01-04 15:27:58.625+00', '2027-01-04 15:27:58.625+00', '2027-01-04 16:27:58.625+00', 320, 1, 0, 0, 0, 200, '2027-01-04 15:27:58.633+00', NULL, NULL, NULL, 'proof', 'pi_rETqfZq0ifkrCIgeAeGidTfB', 'payment_intent', 'processing', '2027-01-04 15:27:58+00', 460608736641282, 'processing', 1200, 'usd', 'webhook', 'evt_Zlt2IYFkqQvu0YHzM5lq0p6y', NULL, NULL, NULL, NULL, 'executed', 'processing', 'webhook', '2027-01-04 15:27:58.632+00', '2027-01-04 15:27:58.632+00', 1, true, NULL, NULL, NULL),
	('op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp', 'failed/recorded', 0, NULL, 'recorded', 'create', 'POST', '/v1/payment_intents', '', NULL, 'op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp', false, '{"amount":1400,"confirm":true,"currency":"usd","payment_method":"pm_card_chargeDeclined"}', NULL, NULL, 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 1400, 'usd', '2027-01-04 15:27:58.641+00', '2027-01-04 15:27:58.641+00', '2027-01-04 16:27:58.641+00', 320, 1, 0, 0, 0, 402, '2027-01-04 15:27:58.648+00', NULL, NULL, NULL, 'proof', 'pi_uhlr7TEvWtZgfmYedgMPhRZu', 'payment_intent', 'requires_payment_method', '2027-01-04 15:27:58+00', 460608736641282, 'failed', 1400, 'usd', 'webhook', 'evt_rWSaKsqBM4oHGTeRTh8AwgHn', NULL, NULL, NULL, NULL, 'executed', 'failed', 'webhook', '2027-01-04 15:27:58.643+00', '2027-01-04 15:27:58.645+00', 2, true, NULL, NULL, NULL),
	('op_8ErkW8dUT7sSAVfhrJ0cyFxBIq', 'succeeded/sent', 0, NULL, 'sent', 'create', 'POST', '/v1/payment_intents', '', NULL, 'op_8ErkW8dUT7sSAVfhrJ0cyFxBIq', false, '{"amount":1600,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"}', NULL, 'amount=1600&currency=usd&confirm=true&payment_method=pm_card_visa&metadata%5Bcloseout_operation%5D=op_8ErkW8dUT7sSAVfhrJ0cyFxBIq', 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 1600, 'usd', '2027-01-04 15:27:58.663+00', '2027-01-04 15:27:58.663+00', '2027-01-04 16:27:58.663+00', 2368, 1, 0, 0, 0, 200, '2027-01-04 15:27:58.666+00', NULL, NULL, NULL, 'proof', 'pi_cIfya7UFDDGRhM2UHDPsOLgI', 'payment_intent', 'succeeded', '2027-01-04 15:27:58+00', 460608736641284, 'succeeded', 1600, 'usd', 'webhook', 'evt_SU8CNTEz9hFU3gkOhXSUAty7', NULL, NULL, NULL, NULL, 'executed', 'succeeded', 'webhook', '2027-01-04 15:27:58.665+00', '2027-01-04 15:27:58.666+00', 2, true, NULL, NULL, NULL),
	('op_8ErkW8egFzMARiWU10942kZDdY', 'processing/sent', 0, NULL, 'sent', 'create', 'POST', '/v1/payment_intents', '', NULL, 'op_8ErkW8egFzMARiWU10942kZDdY', false, '{"amount":1700,"confirm":true,"currency":"usd","payment_method":"pm_usBankAccount_processing"}', NULL, 'amount=1700&currency=usd&confirm=true&payment_method=pm_usBankAccount_processing&metadata%5Bcloseout_operation%5D=op_8ErkW8egFzMARiWU10942kZDdY', 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 1700, 'usd', '2027-01-04 15:27:58.668+00', '2027-01-04 15:27:58.668+00', '2027-01-04 16:27:58.668+00', 320, 1, 0, 0, 0, 200, '2027-01-04 15:27:58.669+00', NULL, NULL, NULL, 'proof', 'pi_mdQRJ26kO1y3rm5wpMbAUMSu', 'payment_intent', 'processing', '2027-01-04 15:27:58+00', 460608736641282, 'processing', 1700, 'usd', 'webhook', 'evt_gVAEe8HVvkNnMIZj7hieUVEj', NULL, NULL, NULL, NULL, 'executed', 'processing', 'webhook', '2027-01-04 15:27:58.669+00', '2027-01-04 15:27:58.669+00', 1, true, NULL, NULL, NULL),
	('op_8ErkW8g1ejK4KetHgh0wkOK7xk', 'failed/sent', 0, NULL, 'sent', 'create', 'POST', '/v1/payment_intents', '', NULL, 'op_8ErkW8g1ejK4KetHgh0wkOK7xk', false, '{"amount":1900,"confirm":true,"currency":"usd","payment_method":"pm_card_chargeDeclined"}', NULL, 'amount=1900&currency=usd&confirm=true&payment_method=pm_card_chargeDeclined&metadata%5Bcloseout_operation%5D=op_8ErkW8g1ejK4KetHgh0wkOK7xk', 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 1900, 'usd', '2027-01-04 15:27:58.673+00', '2027-01-04 15:27:58.673+00', '2027-01-04 16:27:58.673+00', 320, 1, 0, 0, 0, 402, '2027-01-04 15:27:58.674+00', NULL, NULL, NULL, 'proof', 'pi_15AiKHAuh0nbspPuypn3WX8V', 'payment_intent', 'requires_payment_method', '2027-01-04 15:27:58+00', 460608736641282, 'failed', 1900, 'usd', 'webhook', 'evt_pWP7u0fT6vPsP9uLyeM7WBiN', NULL, NULL, NULL, NULL, 'executed', 'failed', 'webhook', '2027-01-04 15:27:58.674+00', '2027-01-04 15:27:58.674+00', 2, true, NULL, NULL, NULL),
	('op_8ErkW8meyHm9bHkORnXWwIokho', 'failed/gateway', 0, NULL, 'gateway', 'create', 'POST', '/v1/payment_intents', '', NULL, 'key-failed', true, '{"amount":"2400","confirm":"true","currency":"usd","payment_method":"pm_card_chargeDeclined"}', NULL, NULL, 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 2400, 'usd', '2027-01-04 15:27:58.698+00', '2027-01-04 15:27:58.698+00', '2027-01-05 14:27:58.698+00', 320, 1, 0, 0, 0, 402, '2027-01-04 15:27:58.716+00', NULL, NULL, NULL, 'proof', 'pi_3EeGVLaAVI7pBvAd3vpQhTbj', 'payment_intent', 'requires_payment_method', '2027-01-04 15:27:58+00', 460608736641282, 'failed', 2400, 'usd', 'webhook', 'evt_hwrG5nvmZTPv6CIayRoiXb4v', NULL, NULL, NULL, NULL, 'executed', 'failed', 'webhook', '2027-01-04 15:27:58.708+00', '2027-01-04 15:27:58.71+00', 2, true, NULL, NULL, NULL),
	('op_8ErkW9FKhy2IgdB11QaQzFx0Fm', 'reversed-and-accepted-payment/sent', 0, NULL, 'sent', 'create', 'POST', '/v1/payment_intents', '', NULL, 'op_8ErkW9FKhy2IgdB11QaQzFx0Fm', false, '{"amount":3500,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"}', NULL, 'amount=3500&currency=usd&confirm=true&payment_method=pm_card_visa&metadata%5Bcloseout_operation%5D=op_8ErkW9FKhy2IgdB11QaQzFx0Fm', 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 3500, 'usd', '2027-01-04 15:27:58.808+00', '2027-01-04 15:27:58.808+00', '2027-01-04 16:27:58.808+00', 2368, 1, 0, 0, 0, 200, '2027-01-04 15:27:58.812+00', NULL, NULL, NULL, 'proof', 'pi_IIpsEX1JLnvqMZSWgo7DRSDp', 'payment_intent', 'succeeded', '2027-01-04 15:27:58+00', 460608736641284, 'succeeded', 3500, 'usd', 'webhook', 'evt_uOjFh9XhCp726LKfv41M3Wtj', NULL, NULL, NULL, NULL, 'executed', 'succeeded', 'webhook', '2027-01-04 15:27:58.811+00', '2027-01-04 15:27:58.812+00', 2, true, NULL, NULL, NULL),
	('op_8ErkW9ECOvnbLBcCy9UusvzTR3', 'reversed/sent', 0, NULL, 'sent', 'create', 'POST', '/v1/refunds', '', NULL, 'op_8ErkW9ECOvnbLBcCy9UusvzTR3', false, '{"payment_intent":"pi_l9i8mvcjD8N1egGeWyqCsrL5"}', NULL, 'payment_intent=pi_l9i8mvcjD8N1egGeWyqCsrL5&metadata%5Bcloseout_operation%5D=op_8ErkW9ECOvnbLBcCy9UusvzTR3', 'closeout_operation', 'refund', NULL, '/v1/refunds', true, NULL, NULL, '2027-01-04 15:27:58.804+00', '2027-01-04 15:27:58.804+00', '2027-01-04 16:27:58.804+00', 2368, 1, 0, 0, 0, 200, '2027-01-04 15:27:58.806+00', NULL, NULL, NULL, 'proof', 're_SHbwkCLgT21ns1PktYDyh6M0', 'refund', 'failed', '2027-01-04 15:27:58+00', 460563578623755, 'failed', 3400, 'usd', 'response', NULL, NULL, NULL, NULL, NULL, 'executed', 'failed', 'response', '2027-01-04 15:27:58.806+00', '2027-01-04 15:27:58.809+00', 2, true, NULL, NULL, NULL),
	('op_8ErkWFDqWiZNrfvfHQOjjuPtyl', 'pending/recorded', 0, NULL, 'recorded', 'create', 'POST', '/v1/payment_intents', '', NULL, 'op_8ErkWFDqWiZNrfvfHQOjjuPtyl', false, '{"amount":3600,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"}', NULL, NULL, 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 3600, 'usd', '2027-01-07 16:28:00.233+00', '2027-01-07 16:28:00.233+00', '2027-01-07 17:28:00.233+00', 0, 0, 0, 0, 0, 0, NULL, NULL, '2027-01-07 16:29:30.233+00', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 3600, 'usd', NULL, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, NULL, NULL, NULL, 0, false, '2027-01-07 16:29:30.233+00', NULL, NULL),
	('op_8ErkW9Gg48sXfLw90y6HyNkP0x', 'reversed-and-accepted/sent', 0, NULL, 'sent', 'create', 'POST', '/v1/refunds', '', NULL, 'op_8ErkW9Gg48sXfLw90y6HyNkP0x', false, '{"payment_intent":"pi_IIpsEX1JLnvqMZSWgo7DRSDp"}', NULL, 'payment_intent=pi_IIpsEX1JLnvqMZSWgo7DRSDp&metadata%5Bcloseout_operation%5D=op_8ErkW9Gg48sXfLw90y6HyNkP0x', 'closeout_operation', 'refund', NULL, '/v1/refunds', true, NULL, NULL, '2027-01-04 15:27:58.814+00', '2027-01-04 15:27:58.814+00', '2027-01-04 16:27:58.814+00', 2368, 1, 0, 0, 0, 200, '2027-01-04 15:27:58.815+00', NULL, NULL, NULL, 'proof', 're_wyrFUfyiPuaz7H9I5h5D5SJv', 'refund', 'failed', '2027-01-04 15:27:58+00', 460563578623755, 'failed', 3500, 'usd', 'response', NULL, NULL, NULL, NULL, NULL, 'executed', 'failed', 'response', '2027-01-04 15:27:58.815+00', '2027-01-04 15:27:58.817+00', 2, true, NULL, NULL, NULL),
	('op_8ErkW9HY7HRtHhEE2tcJ7iRjBp', 'sensitive-customer/recorded', 0, NULL, 'recorded', 'create', 'POST', '/v1/customers', '', NULL, 'op_8ErkW9HY7HRtHhEE2tcJ7iRjBp', false, '{"tax_id_data":[{"type":"eu_vat","value":"DESENSITIVE1"}]}', NULL, NULL, 'closeout_operation', 'customer', NULL, '/v1/customers', true, NULL, NULL, '2027-01-04 15:27:58.817+00', '2027-01-04 15:27:58.817+00', '2027-01-04 16:27:58.817+00', 320, 1, 0, 0, 0, 200, '2027-01-04 15:27:58.821+00', NULL, NULL, NULL, 'proof', 'cus_xGBM3f9ujwF6NHyIgmMbGTFW', 'customer', NULL, '2027-01-04 15:27:58+00', 460563578623746, 'succeeded', NULL, NULL, 'webhook', 'evt_Ti9HENK6lbRo45tjF5E4yAjw', NULL, NULL, NULL, NULL, 'executed', 'succeeded', 'webhook', '2027-01-04 15:27:58.819+00', '2027-01-04 15:27:58.819+00', 1, true, NULL, NULL, NULL),
	('op_8ErkW9Ivd1PtHHRCdNzM3KdR6l', 'sensitive-customer/sent', 0, NULL, 'sent', 'create', 'POST', '/v1/customers', '', NULL, 'op_8ErkW9Ivd1PtHHRCdNzM3KdR6l', false, '{"tax_id_data":[{"type":"eu_vat","value":"DESENSITIVE1"}]}', NULL, 'tax_id_data%5B0%5D%5Btype%5D=eu_vat&tax_id_data%5B0%5D%5Bvalue%5D=DESENSITIVE1&metadata%5Bcloseout_operation%5D=op_8ErkW9Ivd1PtHHRCdNzM3KdR6l', 'closeout_operation', 'customer', NULL, '/v1/customers', true, NULL, NULL, '2027-01-04 15:27:58.822+00', '2027-01-04 15:27:58.822+00', '2027-01-04 16:27:58.822+00', 320, 1, 0, 0, 0, 200, '2027-01-04 15:27:58.823+00', NULL, NULL, NULL, 'proof', 'cus_z2I9TqGvzQ4CmFZfqllTkLNW', 'customer', NULL, '2027-01-04 15:27:58+00', 460563578623746, 'succeeded', NULL, NULL, 'response', NULL, NULL, NULL, NULL, NULL, 'executed', 'succeeded', 'response', '2027-01-04 15:27:58.823+00', '2027-01-04 15:27:58.823+00', 1, true, NULL, NULL, NULL),
	('op_8ErkW9JTZQVlyjgo5GifCP29ko', 'sensitive-customer/gateway', 0, NULL, 'gateway', 'create', 'POST', '/v1/customers', '', NULL, 'key-sensitive-customer', true, '{"tax_id_data":{"0":{"type":"eu_vat","value":"DESENSITIVE1"}}}', NULL, NULL, 'closeout_operation', 'customer', NULL, '/v1/customers', true, NULL, NULL, '2027-01-04 15:27:58.824+00', '2027-01-04 15:27:58.824+00', '2027-01-05 14:27:58.824+00', 320, 1, 0, 0, 0, 200, '2027-01-04 15:27:58.825+00', NULL, NULL, NULL, 'proof', 'cus_XegRNGe1V2zunQKyQ5oDuALO', 'customer', NULL, '2027-01-04 15:27:58+00', 460563578623746, 'succeeded', NULL, NULL, 'response', NULL, NULL, NULL, NULL, NULL, 'executed', 'succeeded', 'response', '2027-01-04 15:27:58.825+00', '2027-01-04 15:27:58.825+00', 1, true, NULL, NULL, NULL),
	('op_8ErkW9JzlbyPEX5nnxZypoXsNT', 'sensitive-tax-id/gateway', 0, NULL, 'gateway', 'other', 'POST', '/v1/tax_ids', '', NULL, 'key-sensitive-tax-id', true, '{"type":"eu_vat","value":"DESENSITIVE1"}', NULL, NULL, NULL, NULL, NULL, '/v1/events', false, NULL, NULL, '2027-01-04 15:27:58.826+00', '2027-01-04 15:27:58.826+00', '2027-01-05 14:27:58.826+00', 320, 1, 0, 0, 0, 200, '2027-01-04 15:27:58.827+00', NULL, NULL, NULL, 'proof', 'txi_lV6hmCtltdCLMLgvmcIz5E6K', 'tax_id', NULL, '2027-01-04 15:27:58+00', 460563578623746, 'succeeded', NULL, NULL, 'response', NULL, NULL, NULL, NULL, NULL, 'executed', 'succeeded', 'response', '2027-01-04 15:27:58.827+00', '2027-01-04 15:27:58.827+00', 1, false, NULL, NULL, NULL),
	('op_8ErkW9CVERQGJOviB5Q3YXGeEi', 'declared-executed/sent', 0, NULL, 'sent', 'create', 'POST', '/v1/payment_intents', '', NULL, 'op_8ErkW9CVERQGJOviB5Q3YXGeEi', false, '{"amount":3300,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"}', NULL, 'amount=3300&currency=usd&confirm=true&payment_method=pm_card_visa&metadata%5Bcloseout_operation%5D=op_8ErkW9CVERQGJOviB5Q3YXGeEi', 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 3300, 'usd', '2027-01-04 15:27:58.798+00', '2027-01-04 15:27:58.798+00', '2027-01-04 16:27:58.798+00', 2951, 1, 0, 0, 1, 500, '2027-01-04 15:27:58.798+00', '2027-01-04 15:27:58.798+00', NULL, NULL, 'decision', 'pi_HOPAXUM9UbRX4XoVK5Y8e0Ak', 'payment_intent', 'succeeded', '2027-01-04 15:27:58+00', 460608736689412, 'succeeded', 3300, 'usd', 'decision', NULL, 'absent', '2027-01-05 16:27:59.5+00', NULL, NULL, 'executed', 'succeeded', 'decision', '2027-01-06 16:27:59.697+00', '2027-01-06 16:27:59.697+00', 4, true, NULL, NULL, NULL),
	('op_8ErkWFOf4gUoTgv5yO29yP9jNc', 'pending/gateway', 0, NULL, 'gateway', 'create', 'POST', '/v1/payment_intents', '', NULL, 'key-pending', true, '{"amount":"4000","confirm":"true","currency":"usd","payment_method":"pm_card_visa"}', NULL, NULL, 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 4000, 'usd', '2027-01-07 16:28:00.274+00', '2027-01-07 16:28:00.274+00', '2027-01-08 15:28:00.274+00', 0, 1, 0, 0, 0, 429, '2027-01-07 16:28:00.282+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 4000, 'usd', NULL, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, NULL, NULL, NULL, 0, false, '2027-01-08 15:28:00.274+00', NULL, NULL),
	('op_8ErkWFEqt4IKUJEMxhlWdcoCiC', 'unknown/recorded', 0, NULL, 'recorded', 'create', 'POST', '/v1/charges', '', NULL, 'op_8ErkWFEqt4IKUJEMxhlWdcoCiC', false, '{"amount":3700,"currency":"usd","source":"tok_visa"}', NULL, NULL, 'closeout_operation', 'charge', NULL, '/v1/charges', true, 3700, 'usd', '2027-01-07 16:28:00.236+00', '2027-01-07 16:28:00.236+00', '2027-01-07 17:28:00.236+00', 1, 1, 0, 0, 3, 502, '2027-01-07 16:28:00.244+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 3700, 'usd', NULL, NULL, NULL, NULL, NULL, NULL, 'unknown', NULL, NULL, NULL, '2027-01-07 16:28:00.244+00', 1, false, NULL, '2027-01-07 16:28:16.837+00', '2027-01-08 17:28:00.236+00'),
	('op_8ErkWFRcxnVuCm9lhnLZQ8ZyuZ', 'unknown/gateway', 0, NULL, 'gateway', 'create', 'POST', '/v1/charges', '', NULL, 'key-unknown', true, '{"amount":"4100","currency":"usd","source":"tok_visa"}', NULL, NULL, 'closeout_operation', 'charge', NULL, '/v1/charges', true, 4100, 'usd', '2027-01-07 16:28:00.286+00', '2027-01-07 16:28:00.286+00', '2027-01-08 15:28:00.286+00', 1, 1, 0, 0, 3, 502, '2027-01-07 16:28:00.3+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 4100, 'usd', NULL, NULL, NULL, NULL, NULL, NULL, 'unknown', NULL, NULL, NULL, '2027-01-07 16:28:00.3+00', 1, false, NULL, '2027-01-07 16:28:16.837+00', '2027-01-09 15:28:00.286+00'),
	('op_8ErkWFfkkoXbQfwWOmnrEh4Di1', 'sensitive-unknown/sent', 0, NULL, 'sent', 'create', 'POST', '/v1/charges', '', NULL, 'op_8ErkWFfkkoXbQfwWOmnrEh4Di1', false, '{"amount":4200,"currency":"usd","source":{"sepa_debit":{"iban":"DESENSITIVE2"},"type":"sepa_debit"}}', NULL, 'amount=4200&currency=usd&source%5Btype%5D=sepa_debit&source%5Bsepa_debit%5D%5Biban%5D=DESENSITIVE2&metadata%5Bcloseout_operation%5D=op_8ErkWFfkkoXbQfwWOmnrEh4Di1', 'closeout_operation', 'charge', NULL, '/v1/charges', true, 4200, 'usd', '2027-01-07 16:28:00.34+00', '2027-01-07 16:28:00.34+00', '2027-01-07 17:28:00.34+00', 1, 6, 0, 0, 3, 502, '2027-01-07 16:28:12.79+00', NULL, NULL, '2027-01-07 16:28:27.741+00', NULL, NULL, NULL, NULL, NULL, 0, NULL, 4200, 'usd', NULL, NULL, NULL, NULL, NULL, NULL, 'unknown', NULL, NULL, NULL, '2027-01-07 16:28:00.351+00', 1, false, '2027-01-07 16:28:27.741+00', '2027-01-07 16:28:18.916+00', '2027-01-08 17:28:00.34+00'),
	('op_8ErkWFZQDuyMavXSsGIQToT0I9', 'sensitive-pending/sent', 0, NULL, 'sent', 'create', 'POST', '/v1/payment_intents', '', NULL, 'op_8ErkWFZQDuyMavXSsGIQToT0I9', false, '{"amount":700,"confirm":true,"currency":"eur","payment_method_data":{"sepa_debit":{"iban":"DESENSITIVE2"},"type":"sepa_debit"}}', NULL, 'amount=700&currency=eur&confirm=true&payment_method_data%5Btype%5D=sepa_debit&payment_method_data%5Bsepa_debit%5D%5Biban%5D=DESENSITIVE2&metadata%5Bcloseout_operation%5D=op_8ErkWFZQDuyMavXSsGIQToT0I9', 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 700, 'eur', '2027-01-07 16:28:00.316+00', '2027-01-07 16:28:00.316+00', '2027-01-07 17:28:00.316+00', 0, 6, 0, 0, 0, 429, '2027-01-07 16:28:14.229+00', NULL, NULL, '2027-01-07 16:28:28.859+00', NULL, NULL, NULL, NULL, NULL, 0, NULL, 700, 'eur', NULL, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, NULL, NULL, NULL, 0, false, '2027-01-07 16:28:28.859+00', NULL, NULL),
	('op_8ErkWFHHz62BZHxX9MwVoJw590', 'pending/sent', 0, NULL, 'sent', 'create', 'POST', '/v1/payment_intents', '', NULL, 'op_8ErkWFHHz62BZHxX9MwVoJw590', false, '{"amount":3800,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"}', NULL, 'amount=3800&currency=usd&confirm=true&payment_method=pm_card_visa&metadata%5Bcloseout_operation%5D=op_8ErkWFHHz62BZHxX9MwVoJw590', 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 3800, 'usd', '2027-01-07 16:28:00.246+00', '2027-01-07 16:28:00.246+00', '2027-01-07 17:28:00.246+00', 0, 6, 0, 0, 0, 429, '2027-01-07 16:28:15.457+00', NULL, NULL, '2027-01-07 16:28:30.707+00', NULL, NULL, NULL, NULL, NULL, 0, NULL, 3800, 'usd', NULL, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, NULL, NULL, NULL, 0, false, '2027-01-07 16:28:30.707+00', NULL, NULL),
	('op_8ErkWFMrrlMfo1q4nB1ew3jig1', 'unknown/sent', 0, NULL, 'sent', 'create', 'POST', '/v1/charges', '', NULL, 'op_8ErkWFMrrlMfo1q4nB1ew3jig1', false, '{"amount":3900,"currency":"usd","source":"tok_visa"}', NULL, 'amount=3900&currency=usd&source=tok_visa&metadata%5Bcloseout_operation%5D=op_8ErkWFMrrlMfo1q4nB1ew3jig1', 'closeout_operation', 'charge', NULL, '/v1/charges', true, 3900, 'usd', '2027-01-07 16:28:00.267+00', '2027-01-07 16:28:00.267+00', '2027-01-07 17:28:00.267+00', 1, 6, 0, 0, 3, 502, '2027-01-07 16:28:12.153+00', NULL, NULL, '2027-01-07 16:28:22.08+00', NULL, NULL, NULL, NULL, NULL, 0, NULL, 3900, 'usd', NULL, NULL, NULL, NULL, NULL, NULL, 'unknown', NULL, NULL, NULL, '2027-01-07 16:28:00.272+00', 1, false, '2027-01-07 16:28:22.08+00', '2027-01-07 16:28:16.837+00', '2027-01-08 17:28:00.267+00');
INSERT INTO closeout.outbox VALUES
	('msg_8ErkW8gSN2ZZv2yaCGS2ANEWrK', 'operation.updated', '{"id":"op_8ErkW8g1ejK4KetHgh0wkOK7xk","object":"operation","reference":"failed/sent","state":"executed","result":"failed","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_pWP7u0fT6vPsP9uLyeM7WBiN showed pi_15AiKHAuh0nbspPuypn3WX8V.","evidence":"evt_pWP7u0fT6vPsP9uLyeM7WBiN","way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":1900,"confirm":true,"currency":"usd","payment_method":"pm_card_chargeDeclined"},"amount":1900,"currency":"usd","idempotency_key":"op_8ErkW8g1ejK4KetHgh0wkOK7xk","metadata":{"closeout_operation":"op_8ErkW8g1ejK4KetHgh0wkOK7xk"},"stripe_object":{"id":"pi_15AiKHAuh0nbspPuypn3WX8V","object":"payment_intent","status":"requires_payment_method"},"attempts":1,"replays":0,"version":2,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.674+00', '2027-01-07 16:35:57.118+00', 78, 'The receiver answered 404.'),
	('msg_8ErkWCH5mUcWJA2HPxqDBqSm1n', 'operation.updated', '{"id":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","object":"operation","reference":"released/sent","state":"absent","result":null,"next_action":"decide","resolved_by":"object_list","reason":"A complete search after the settling time found nothing. Stripe answered 500, so it may still complete the call later.","evidence":"imp_8ErkWC9B17KiSq8n3FSf6S9RdU","way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":3100,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":3100,"currency":"usd","idempotency_key":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","metadata":{"closeout_operation":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz"},"stripe_object":null,"attempts":1,"replays":0,"version":2,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799252879,"supersedes":null,"superseded_by":null}', '2027-01-06 16:27:59.53+00', '2027-01-07 16:28:20.433+00', 5, 'The receiver answered 404.'),
	('msg_8ErkWFiXRN2RnuMS0VpBxCKA2Y', 'operation.updated', '{"id":"op_8ErkWFfkkoXbQfwWOmnrEh4Di1","object":"operation","reference":"sensitive-unknown/sent","state":"unknown","result":null,"next_action":"wait","resolved_by":null,"reason":"Stripe answered 502, so it may have run. Do not start again under a new key: only the same key is safe to resend.","evidence":null,"way":"sent","method":"POST","path":"/v1/charges","api":"v1","account":null,"stripe_version":null,"params":{"amount":4200,"currency":"usd","source":{"sepa_debit":{"iban":"DESENSITIVE2"},"type":"sepa_debit"}},"amount":4200,"currency":"usd","idempotency_key":"op_8ErkWFfkkoXbQfwWOmnrEh4Di1","metadata":{"closeout_operation":"op_8ErkWFfkkoXbQfwWOmnrEh4Di1"},"stripe_object":null,"attempts":1,"replays":0,"version":1,"created":1799339280,"retry_until":1799342880,"next_check":1799339282,"resolved_at":null,"supersedes":null,"superseded_by":null}', '2027-01-07 16:28:00.351+00', '2027-01-07 16:28:21.831+00', 5, 'The receiver answered 404.'),
	('msg_8ErkWCqbrGENhUKTJhnfkLzkbf', 'operation.updated', '{"id":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","object":"operation","reference":"released/sent","state":"absent","result":null,"next_action":"decide","resolved_by":"object_list","reason":"A complete search after the settling time found nothing. Stripe answered 500, so it may still complete the call later.","evidence":"imp_8ErkWC9B17KiSq8n3FSf6S9RdU","way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":3100,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":3100,"currency":"usd","idempotency_key":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","metadata":{"closeout_operation":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz"},"stripe_object":null,"attempts":1,"replays":0,"version":3,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799252879,"supersedes":null,"superseded_by":null}', '2027-01-06 16:27:59.667+00', '2027-01-07 16:28:20.976+00', 5, 'The receiver answered 404.'),
	('msg_8ErkW980dNE1tUM2g8RxB8yQtX', 'operation.updated', '{"id":"op_8ErkW97KgB1JJSHZvK5dG0E6qm","object":"operation","reference":"repaired/sent","state":"executed","result":"succeeded","next_action":"none","resolved_by":"webhook","reason":"Stripe answered 500, then webhook evt_md0sAg7JvxqsMbHkyTu8OsNh showed pi_SZ5Qcr27lrfGkH3G5YBT74H4.","evidence":"evt_md0sAg7JvxqsMbHkyTu8OsNh","way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":2800,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":2800,"currency":"usd","idempotency_key":"op_8ErkW97KgB1JJSHZvK5dG0E6qm","metadata":{"closeout_operation":"op_8ErkW97KgB1JJSHZvK5dG0E6qm"},"stripe_object":{"id":"pi_SZ5Qcr27lrfGkH3G5YBT74H4","object":"payment_intent","status":"succeeded"},"attempts":1,"replays":0,"version":2,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.78+00', '2027-01-07 16:33:51.74+00', 73, 'The receiver answered 404.'),
	('msg_8ErkWFVLwxPrCUJs9n5lIpms5Z', 'operation.updated', '{"id":"op_8ErkWFRcxnVuCm9lhnLZQ8ZyuZ","object":"operation","reference":"unknown/gateway","state":"unknown","result":null,"next_action":"resend","resolved_by":null,"reason":"Stripe answered 502, so it may have run. Do not start again under a new key: only the same key is safe to resend.","evidence":null,"way":"gateway","method":"POST","path":"/v1/charges","api":"v1","account":null,"stripe_version":null,"params":{"amount":"4100","currency":"usd","source":"tok_visa"},"amount":4100,"currency":"usd","idempotency_key":"key-unknown","metadata":{"closeout_operation":"op_8ErkWFRcxnVuCm9lhnLZQ8ZyuZ"},"stripe_object":null,"attempts":1,"replays":0,"version":1,"created":1799339280,"retry_until":1799422080,"next_check":1799339282,"resolved_at":null,"supersedes":null,"superseded_by":null}', '2027-01-07 16:28:00.3+00', '2027-01-07 16:28:21.681+00', 5, 'The receiver answered 404.'),
	('msg_8ErkW99HiOfofwyDq9ugAtF8Mz', 'operation.updated', '{"id":"op_8ErkW98qxhQ1lZefBDZ6KYSrFQ","object":"operation","reference":"replaced/sent","state":"executed","result":"failed","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_ZEP70L8ivUNkeAIh2E6uiRni showed pi_LRnnfYgRObpYIQpQzNkuVjlP.","evidence":"evt_ZEP70L8ivUNkeAIh2E6uiRni","way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":2900,"confirm":true,"currency":"usd","payment_method":"pm_card_chargeDeclined"},"amount":2900,"currency":"usd","idempotency_key":"op_8ErkW98qxhQ1lZefBDZ6KYSrFQ","metadata":{"closeout_operation":"op_8ErkW98qxhQ1lZefBDZ6KYSrFQ"},"stripe_object":{"id":"pi_LRnnfYgRObpYIQpQzNkuVjlP","object":"payment_intent","status":"requires_payment_method"},"attempts":1,"replays":0,"version":2,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.785+00', '2027-01-07 16:37:51.977+00', 73, 'The receiver answered 404.'),
	('msg_8ErkW9983NMCQniiIZM0rbyNFw', 'operation.updated', '{"id":"op_8ErkW98qxhQ1lZefBDZ6KYSrFQ","object":"operation","reference":"replaced/sent","state":"executed","result":"processing","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_ZEP70L8ivUNkeAIh2E6uiRni showed pi_LRnnfYgRObpYIQpQzNkuVjlP.","evidence":"evt_ZEP70L8ivUNkeAIh2E6uiRni","way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":2900,"confirm":true,"currency":"usd","payment_method":"pm_card_chargeDeclined"},"amount":2900,"currency":"usd","idempotency_key":"op_8ErkW98qxhQ1lZefBDZ6KYSrFQ","metadata":{"closeout_operation":"op_8ErkW98qxhQ1lZefBDZ6KYSrFQ"},"stripe_object":{"id":"pi_LRnnfYgRObpYIQpQzNkuVjlP","object":"payment_intent","status":"requires_confirmation"},"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.785+00', '2027-01-07 16:34:14.875+00', 16, 'The receiver answered 404.'),
	('msg_8ErkW8VQwIsFSAeBoUpo4Pv5zk', 'operation.updated', '{"id":"op_8ErkW8TVPBoxrZs9J1NA1oehRG","object":"operation","reference":"processing/recorded","state":"executed","result":"processing","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_Zlt2IYFkqQvu0YHzM5lq0p6y showed pi_rETqfZq0ifkrCIgeAeGidTfB.","evidence":"evt_Zlt2IYFkqQvu0YHzM5lq0p6y","way":"recorded","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":1200,"confirm":true,"currency":"usd","payment_method":"pm_usBankAccount_processing"},"amount":1200,"currency":"usd","idempotency_key":"op_8ErkW8TVPBoxrZs9J1NA1oehRG","metadata":{"closeout_operation":"op_8ErkW8TVPBoxrZs9J1NA1oehRG"},"stripe_object":{"id":"pi_rETqfZq0ifkrCIgeAeGidTfB","object":"payment_intent","status":"processing"},"attempts":0,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.632+00', '2027-01-07 16:35:51.256+00', 14, 'The receiver answered 404.'),
	('msg_8ErkW8i2tivH1dUHPRtzF1vLTf', 'operation.updated', '{"id":"op_8ErkW8hotkttwZdnaKwVz8RN8f","object":"operation","reference":"review/sent","state":"unknown","result":null,"next_action":"wait","resolved_by":null,"reason":"Stripe answered 500, so it may have run. Do not start again under a new key: Closeout is looking for it.","evidence":null,"way":"sent","method":"POST","path":"/v1/payment_intents/pi_TBCoBHbXfBdFD2rODIiia8PA/capture","api":"v1","account":null,"stripe_version":null,"params":{},"amount":null,"currency":null,"idempotency_key":"op_8ErkW8hotkttwZdnaKwVz8RN8f","metadata":{},"stripe_object":null,"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":1799076480,"resolved_at":null,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.68+00', '2027-01-07 16:35:17.728+00', 74, 'The receiver answered 404.'),
	('msg_8ErkW92zsTgI81wwq5CTfYqPi3', 'operation.updated', '{"id":"op_8ErkW92HrVNmkOTGZNQhwFZLuP","object":"operation","reference":"look-alike/recorded","state":"unknown","result":null,"next_action":"resend","resolved_by":null,"reason":"Stripe answered 500, so it may have run. Do not start again under a new key: only the same key is safe to resend.","evidence":null,"way":"recorded","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":2600,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":2600,"currency":"usd","idempotency_key":"op_8ErkW92HrVNmkOTGZNQhwFZLuP","metadata":{"closeout_operation":"op_8ErkW92HrVNmkOTGZNQhwFZLuP"},"stripe_object":null,"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":1799076480,"resolved_at":null,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.761+00', '2027-01-07 16:33:55.605+00', 15, 'The receiver answered 404.'),
	('msg_8ErkW8b4ORGYqi7RMw4GA8zOyr', 'operation.updated', '{"id":"op_8ErkW8aLaBB566L6njAF6U3D5r","object":"operation","reference":"absent/recorded","state":"unknown","result":null,"next_action":"resend","resolved_by":null,"reason":"Stripe answered 500, so it may have run. Do not start again under a new key: only the same key is safe to resend.","evidence":null,"way":"recorded","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":1500,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":1500,"currency":"usd","idempotency_key":"op_8ErkW8aLaBB566L6njAF6U3D5r","metadata":{"closeout_operation":"op_8ErkW8aLaBB566L6njAF6U3D5r"},"stripe_object":null,"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":1799076480,"resolved_at":null,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.654+00', '2027-01-07 16:33:56.129+00', 15, 'The receiver answered 404.'),
	('msg_8ErkW9EgS7QGfcWBCZEBV4VouD', 'operation.updated', '{"id":"op_8ErkW9ECOvnbLBcCy9UusvzTR3","object":"operation","reference":"reversed/sent","state":"executed","result":"succeeded","next_action":"none","resolved_by":"response","reason":"Stripe''s reply showed re_SHbwkCLgT21ns1PktYDyh6M0.","evidence":null,"way":"sent","method":"POST","path":"/v1/refunds","api":"v1","account":null,"stripe_version":null,"params":{"payment_intent":"pi_l9i8mvcjD8N1egGeWyqCsrL5"},"amount":3400,"currency":"usd","idempotency_key":"op_8ErkW9ECOvnbLBcCy9UusvzTR3","metadata":{"closeout_operation":"op_8ErkW9ECOvnbLBcCy9UusvzTR3"},"stripe_object":{"id":"re_SHbwkCLgT21ns1PktYDyh6M0","object":"refund","status":"succeeded"},"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.806+00', '2027-01-07 16:36:18.78+00', 34, 'The receiver answered 404.'),
	('msg_8ErkW8dxD7kBfSGFXi2Ga6ppi0', 'operation.updated', '{"id":"op_8ErkW8dUT7sSAVfhrJ0cyFxBIq","object":"operation","reference":"succeeded/sent","state":"executed","result":"processing","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_SU8CNTEz9hFU3gkOhXSUAty7 showed pi_cIfya7UFDDGRhM2UHDPsOLgI.","evidence":"evt_SU8CNTEz9hFU3gkOhXSUAty7","way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":1600,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":1600,"currency":"usd","idempotency_key":"op_8ErkW8dUT7sSAVfhrJ0cyFxBIq","metadata":{"closeout_operation":"op_8ErkW8dUT7sSAVfhrJ0cyFxBIq"},"stripe_object":{"id":"pi_cIfya7UFDDGRhM2UHDPsOLgI","object":"payment_intent","status":"requires_confirmation"},"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.665+00', '2027-01-07 16:33:04.619+00', 26, 'The receiver answered 404.'),
	('msg_8ErkW8kFGxpvkju0gZc5vB7Z27', 'operation.updated', '{"id":"op_8ErkW8jxrxwW48GaAMpIeVdF4H","object":"operation","reference":"processing/gateway","state":"executed","result":"processing","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_lIMc9D4rNGX1t4R22HjO0jBH showed pi_Veu397Xohz8wwFnweTlkkvRy.","evidence":"evt_lIMc9D4rNGX1t4R22HjO0jBH","way":"gateway","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":"2200","confirm":"true","currency":"usd","payment_method":"pm_usBankAccount_processing"},"amount":2200,"currency":"usd","idempotency_key":"key-processing","metadata":{"closeout_operation":"op_8ErkW8jxrxwW48GaAMpIeVdF4H"},"stripe_object":{"id":"pi_Veu397Xohz8wwFnweTlkkvRy","object":"payment_intent","status":"requires_confirmation"},"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799159278,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.689+00', '2027-01-07 16:33:46.531+00', 46, 'The receiver answered 404.'),
	('msg_8ErkW9M2s7OGOmYglKQecPEpVz', 'operation.updated', '{"id":"op_8ErkW9KrVOTxWXXYbhTpGKRP4q","object":"operation","reference":"sensitive-card/gateway","state":"executed","result":"succeeded","next_action":"none","resolved_by":"response","reason":"Stripe''s reply showed pm_ZJBmooLbm2NRm7ZA4rgJ1UCB.","evidence":null,"way":"gateway","method":"POST","path":"/v1/payment_methods","api":"v1","account":null,"stripe_version":null,"params":{"billing_details":{"tax_id":"SENSITIVE3"},"card":{"exp_month":"1","exp_year":"2040","number":"[redacted]"},"type":"card"},"amount":null,"currency":null,"idempotency_key":"key-sensitive-card","metadata":{"closeout_operation":"op_8ErkW9KrVOTxWXXYbhTpGKRP4q"},"stripe_object":{"id":"pm_ZJBmooLbm2NRm7ZA4rgJ1UCB","object":"payment_method","status":null},"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799159278,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.834+00', '2027-01-07 16:33:33.784+00', 32, 'The receiver answered 404.'),
	('msg_8ErkW8YvWY3Fbrlahn78cKwseo', 'operation.updated', '{"id":"op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp","object":"operation","reference":"failed/recorded","state":"executed","result":"failed","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_rWSaKsqBM4oHGTeRTh8AwgHn showed pi_uhlr7TEvWtZgfmYedgMPhRZu.","evidence":"evt_rWSaKsqBM4oHGTeRTh8AwgHn","way":"recorded","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":1400,"confirm":true,"currency":"usd","payment_method":"pm_card_chargeDeclined"},"amount":1400,"currency":"usd","idempotency_key":"op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp","metadata":{"closeout_operation":"op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp"},"stripe_object":{"id":"pi_uhlr7TEvWtZgfmYedgMPhRZu","object":"payment_intent","status":"requires_payment_method"},"attempts":0,"replays":0,"version":2,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.645+00', '2027-01-07 16:35:11.138+00', 37, 'The receiver answered 404.'),
	('msg_8ErkW8gJwrGEsAhgKHU69zeJHm', 'operation.updated', '{"id":"op_8ErkW8g1ejK4KetHgh0wkOK7xk","object":"operation","reference":"failed/sent","state":"executed","result":"processing","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_pWP7u0fT6vPsP9uLyeM7WBiN showed pi_15AiKHAuh0nbspPuypn3WX8V.","evidence":"evt_pWP7u0fT6vPsP9uLyeM7WBiN","way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":1900,"confirm":true,"currency":"usd","payment_method":"pm_card_chargeDeclined"},"amount":1900,"currency":"usd","idempotency_key":"op_8ErkW8g1ejK4KetHgh0wkOK7xk","metadata":{"closeout_operation":"op_8ErkW8g1ejK4KetHgh0wkOK7xk"},"stripe_object":{"id":"pi_15AiKHAuh0nbspPuypn3WX8V","object":"payment_intent","status":"requires_confirmation"},"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.674+00', '2027-01-07 16:33:23.754+00', 13, 'The receiver answered 404.'),
	('msg_8ErkW9JAKxru68BAO0jNTUBJgJ', 'operation.updated', '{"id":"op_8ErkW9Ivd1PtHHRCdNzM3KdR6l","object":"operation","reference":"sensitive-customer/sent","state":"executed","result":"succeeded","next_action":"none","resolved_by":"response","reason":"Stripe''s reply showed cus_z2I9TqGvzQ4CmFZfqllTkLNW.","evidence":null,"way":"sent","method":"POST","path":"/v1/customers","api":"v1","account":null,"stripe_version":null,"params":{"tax_id_data":[{"type":"eu_vat","value":"DESENSITIVE1"}]},"amount":null,"currency":null,"idempotency_key":"op_8ErkW9Ivd1PtHHRCdNzM3KdR6l","metadata":{"closeout_operation":"op_8ErkW9Ivd1PtHHRCdNzM3KdR6l"},"stripe_object":{"id":"cus_z2I9TqGvzQ4CmFZfqllTkLNW","object":"customer","status":null},"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.823+00', '2027-01-07 16:33:18.305+00', 21, 'The receiver answered 404.'),
	('msg_8ErkW9GI8t1fI8zqm96YroKqDw', 'operation.updated', '{"id":"op_8ErkW9FKhy2IgdB11QaQzFx0Fm","object":"operation","reference":"reversed-and-accepted-payment/sent","state":"executed","result":"succeeded","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_uOjFh9XhCp726LKfv41M3Wtj showed pi_IIpsEX1JLnvqMZSWgo7DRSDp.","evidence":"evt_uOjFh9XhCp726LKfv41M3Wtj","way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":3500,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":3500,"currency":"usd","idempotency_key":"op_8ErkW9FKhy2IgdB11QaQzFx0Fm","metadata":{"closeout_operation":"op_8ErkW9FKhy2IgdB11QaQzFx0Fm"},"stripe_object":{"id":"pi_IIpsEX1JLnvqMZSWgo7DRSDp","object":"payment_intent","status":"succeeded"},"attempts":1,"replays":0,"version":2,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.812+00', '2027-01-07 16:37:18.996+00', 18, 'The receiver answered 404.'),
	('msg_8ErkW91q8GsovA6fFa2UL8SkYY', 'operation.updated', '{"id":"op_8ErkW91XBqlW7zRsbn9kupegYn","object":"operation","reference":"review/gateway","state":"unknown","result":null,"next_action":"wait","resolved_by":null,"reason":"Stripe answered 500, so it may have run. Do not start again under a new key: Closeout is looking for it.","evidence":null,"way":"gateway","method":"POST","path":"/v1/payment_intents/pi_3Zj2SEqU75AlwqTGDbvnnBno/capture","api":"v1","account":null,"stripe_version":null,"params":{},"amount":null,"currency":null,"idempotency_key":"key-review","metadata":{},"stripe_object":null,"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799159278,"next_check":1799076480,"resolved_at":null,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.757+00', '2027-01-07 16:34:26.611+00', 15, 'The receiver answered 404.'),
	('msg_8ErkW9AmTv3OWTlMNu7W7sIi7c', 'operation.updated', '{"id":"op_8ErkW99bg78dB4sastmPnKKj9O","object":"operation","reference":"replaced/sent","state":"executed","result":"succeeded","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_tqXXmm8XIJZjCjl4PO4yhmq7 showed pi_Xa1qNwjava62cZZ9pb0wGN3D.","evidence":"evt_tqXXmm8XIJZjCjl4PO4yhmq7","way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":3000,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":3000,"currency":"usd","idempotency_key":"op_8ErkW99bg78dB4sastmPnKKj9O","metadata":{"closeout_operation":"op_8ErkW99bg78dB4sastmPnKKj9O"},"stripe_object":{"id":"pi_Xa1qNwjava62cZZ9pb0wGN3D","object":"payment_intent","status":"succeeded"},"attempts":1,"replays":0,"version":2,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":"op_8ErkW98qxhQ1lZefBDZ6KYSrFQ","superseded_by":null}', '2027-01-04 15:27:58.791+00', '2027-01-07 16:33:36.745+00', 45, 'The receiver answered 404.'),
	('msg_8ErkW8XIqyMLrI0Mf959vaC7Sb', 'operation.updated', '{"id":"op_8ErkW8W3VoZaArwGtYiLmMukQ3","object":"operation","reference":"refused/recorded","state":"refused","result":null,"next_action":"none","resolved_by":"response","reason":"Stripe refused it and made nothing.","evidence":null,"way":"recorded","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":1,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":1,"currency":"usd","idempotency_key":"op_8ErkW8W3VoZaArwGtYiLmMukQ3","metadata":{"closeout_operation":"op_8ErkW8W3VoZaArwGtYiLmMukQ3"},"stripe_object":null,"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.639+00', '2027-01-07 16:36:59.921+00', 23, 'The receiver answered 404.'),
	('msg_8ErkW9NnNgAB3HVaFDFMoDGJbs', 'operation.updated', '{"id":"op_8ErkW9NHzmS5RrrkXQYRp2T6nT","object":"operation","reference":"sensitive-quoted/recorded","state":"refused","result":null,"next_action":"none","resolved_by":"response","reason":"Stripe refused it and made nothing.","evidence":null,"way":"recorded","method":"POST","path":"/v1/accounts","api":"v1","account":null,"stripe_version":null,"params":{"individual":{"id_number":"SENSITIVE5"}},"amount":null,"currency":null,"idempotency_key":"op_8ErkW9NHzmS5RrrkXQYRp2T6nT","metadata":{"closeout_operation":"op_8ErkW9NHzmS5RrrkXQYRp2T6nT"},"stripe_object":null,"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.841+00', '2027-01-07 16:34:57.694+00', 29, 'The receiver answered 404.'),
	('msg_8ErkW9Fh4QlWZsbyq8YP0dDB2p', 'operation.updated', '{"id":"op_8ErkW9ECOvnbLBcCy9UusvzTR3","object":"operation","reference":"reversed/sent","state":"executed","result":"failed","next_action":"decide","resolved_by":"response","reason":"Stripe''s reply showed re_SHbwkCLgT21ns1PktYDyh6M0.","evidence":null,"way":"sent","method":"POST","path":"/v1/refunds","api":"v1","account":null,"stripe_version":null,"params":{"payment_intent":"pi_l9i8mvcjD8N1egGeWyqCsrL5"},"amount":3400,"currency":"usd","idempotency_key":"op_8ErkW9ECOvnbLBcCy9UusvzTR3","metadata":{"closeout_operation":"op_8ErkW9ECOvnbLBcCy9UusvzTR3"},"stripe_object":{"id":"re_SHbwkCLgT21ns1PktYDyh6M0","object":"refund","status":"failed"},"attempts":1,"replays":0,"version":2,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.809+00', '2027-01-07 16:36:42.683+00', 58, 'The receiver answered 404.'),
	('msg_8ErkW8yry489tOn1hI8jEsA4VM', 'operation.updated', '{"id":"op_8ErkW8wfyJkbPxxfraFyti8NZ3","object":"operation","reference":"absent/gateway","state":"unknown","result":null,"next_action":"wait","resolved_by":null,"reason":"Stripe answered 500, so it may have run. Do not start again under a new key: Closeout is looking for it.","evidence":null,"way":"gateway","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":"2500","confirm":"true","currency":"usd","payment_method":"pm_card_visa"},"amount":2500,"currency":"usd","idempotency_key":"key-absent","metadata":{"closeout_operation":"op_8ErkW8wfyJkbPxxfraFyti8NZ3"},"stripe_object":null,"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799159278,"next_check":1799076480,"resolved_at":null,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.745+00', '2027-01-07 16:35:30.109+00', 77, 'The receiver answered 404.'),
	('msg_8ErkW8pA1XQ8vwfiOPdoKEGqRC', 'operation.updated', '{"id":"op_8ErkW8meyHm9bHkORnXWwIokho","object":"operation","reference":"failed/gateway","state":"executed","result":"processing","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_hwrG5nvmZTPv6CIayRoiXb4v showed pi_3EeGVLaAVI7pBvAd3vpQhTbj.","evidence":"evt_hwrG5nvmZTPv6CIayRoiXb4v","way":"gateway","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":"2400","confirm":"true","currency":"usd","payment_method":"pm_card_chargeDeclined"},"amount":2400,"currency":"usd","idempotency_key":"key-failed","metadata":{"closeout_operation":"op_8ErkW8meyHm9bHkORnXWwIokho"},"stripe_object":{"id":"pi_3EeGVLaAVI7pBvAd3vpQhTbj","object":"payment_intent","status":"requires_confirmation"},"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799159278,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.708+00', '2027-01-07 16:33:12.18+00', 27, 'The receiver answered 404.'),
	('msg_8ErkW9N1DuKxw6bzTEfFhaIwIj', 'operation.updated', '{"id":"op_8ErkW9McYL4WxgPE8N9ARjQv8Q","object":"operation","reference":"sensitive-secret/recorded","state":"executed","result":"succeeded","next_action":"none","resolved_by":"response","reason":"Stripe''s reply showed appsecret_1.","evidence":null,"way":"recorded","method":"POST","path":"/v1/apps/secrets","api":"v1","account":null,"stripe_version":null,"params":{"name":"key","payload":"SENSITIVE4","scope":{"type":"account"}},"amount":null,"currency":null,"idempotency_key":"op_8ErkW9McYL4WxgPE8N9ARjQv8Q","metadata":{},"stripe_object":{"id":"appsecret_1","object":"apps.secret","status":null},"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.838+00', '2027-01-07 16:36:08.239+00', 41, 'The receiver answered 404.'),
	('msg_8ErkW8d4eVF7MohKkhjo6IAiSc', 'operation.updated', '{"id":"op_8ErkW8cNdvuU21obenENgRUPzq","object":"operation","reference":"review/recorded","state":"unknown","result":null,"next_action":"resend","resolved_by":null,"reason":"Stripe answered 500, so it may have run. Do not start again under a new key: only the same key is safe to resend.","evidence":null,"way":"recorded","method":"POST","path":"/v1/payment_intents/pi_5FiPommkDR8qXDD0nysxMNvY/capture","api":"v1","account":null,"stripe_version":null,"params":{},"amount":null,"currency":null,"idempotency_key":"op_8ErkW8cNdvuU21obenENgRUPzq","metadata":{},"stripe_object":null,"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":1799076480,"resolved_at":null,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.661+00', '2027-01-07 16:34:38.323+00', 34, 'The receiver answered 404.'),
	('msg_8ErkW9Ce5IJB7VRnTCkH8InazI', 'operation.updated', '{"id":"op_8ErkW9CVERQGJOviB5Q3YXGeEi","object":"operation","reference":"declared-executed/sent","state":"unknown","result":null,"next_action":"wait","resolved_by":null,"reason":"Stripe answered 500, so it may have run. Do not start again under a new key: Closeout is looking for it.","evidence":null,"way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":3300,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":3300,"currency":"usd","idempotency_key":"op_8ErkW9CVERQGJOviB5Q3YXGeEi","metadata":{"closeout_operation":"op_8ErkW9CVERQGJOviB5Q3YXGeEi"},"stripe_object":null,"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":1799076480,"resolved_at":null,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.798+00', '2027-01-07 16:36:54.845+00', 62, 'The receiver answered 404.'),
	('msg_fnd_8ErkW9HWpFvhYhC3olGSmbXyyh', 'finding.opened', '{"id" : "fnd_8ErkW9HWpFvhYhC3olGSmbXyyh", "object" : "finding", "kind" : "reversal", "operation" : "op_8ErkW9Gg48sXfLw90y6HyNkP0x", "stripe_object" : "re_wyrFUfyiPuaz7H9I5h5D5SJv", "message" : "re_wyrFUfyiPuaz7H9I5h5D5SJv had succeeded, and has now failed.", "open" : true, "created" : 1799076478, "decided_at" : null, "decided_by" : null, "reason" : null}', '2027-01-04 15:27:58.817+00', '2027-01-07 16:36:51.702+00', 29, 'The receiver answered 404.'),
	('msg_8ErkW9I4VFwizfb6YRA5iBWWpe', 'operation.updated', '{"id":"op_8ErkW9HY7HRtHhEE2tcJ7iRjBp","object":"operation","reference":"sensitive-customer/recorded","state":"executed","result":"succeeded","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_Ti9HENK6lbRo45tjF5E4yAjw showed cus_xGBM3f9ujwF6NHyIgmMbGTFW.","evidence":"evt_Ti9HENK6lbRo45tjF5E4yAjw","way":"recorded","method":"POST","path":"/v1/customers","api":"v1","account":null,"stripe_version":null,"params":{"tax_id_data":[{"type":"eu_vat","value":"DESENSITIVE1"}]},"amount":null,"currency":null,"idempotency_key":"op_8ErkW9HY7HRtHhEE2tcJ7iRjBp","metadata":{"closeout_operation":"op_8ErkW9HY7HRtHhEE2tcJ7iRjBp"},"stripe_object":{"id":"cus_xGBM3f9ujwF6NHyIgmMbGTFW","object":"customer","status":null},"attempts":0,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.819+00', '2027-01-07 16:36:07.582+00', 44, 'The receiver answered 404.'),
	('msg_8ErkW9ASIowfSh3N8ccPV2LOBh', 'operation.updated', '{"id":"op_8ErkW99bg78dB4sastmPnKKj9O","object":"operation","reference":"replaced/sent","state":"executed","result":"processing","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_tqXXmm8XIJZjCjl4PO4yhmq7 showed pi_Xa1qNwjava62cZZ9pb0wGN3D.","evidence":"evt_tqXXmm8XIJZjCjl4PO4yhmq7","way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":3000,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":3000,"currency":"usd","idempotency_key":"op_8ErkW99bg78dB4sastmPnKKj9O","metadata":{"closeout_operation":"op_8ErkW99bg78dB4sastmPnKKj9O"},"stripe_object":{"id":"pi_Xa1qNwjava62cZZ9pb0wGN3D","object":"payment_intent","status":"requires_confirmation"},"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":"op_8ErkW98qxhQ1lZefBDZ6KYSrFQ","superseded_by":null}', '2027-01-04 15:27:58.789+00', '2027-01-07 16:34:55.712+00', 73, 'The receiver answered 404.'),
	('msg_8ErkW8RTXppYegH32ktkcDhqAe', 'operation.updated', '{"id":"op_8ErkW8O1OTaTsYclnkdA6OXTEh","object":"operation","reference":"succeeded/recorded","state":"executed","result":"succeeded","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_K0Zoe2JD0pgu6U62tC8PtUlo showed pi_aCH200bZvXDFW5eE21JiE1Z2.","evidence":"evt_K0Zoe2JD0pgu6U62tC8PtUlo","way":"recorded","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":1100,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":1100,"currency":"usd","idempotency_key":"op_8ErkW8O1OTaTsYclnkdA6OXTEh","metadata":{"closeout_operation":"op_8ErkW8O1OTaTsYclnkdA6OXTEh"},"stripe_object":{"id":"pi_aCH200bZvXDFW5eE21JiE1Z2","object":"payment_intent","status":"succeeded"},"attempts":0,"replays":0,"version":2,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.617+00', '2027-01-07 16:37:26.374+00', 55, 'The receiver answered 404.'),
	('msg_8ErkW8eE5012uMXESuVf9wd4WE', 'operation.updated', '{"id":"op_8ErkW8dUT7sSAVfhrJ0cyFxBIq","object":"operation","reference":"succeeded/sent","state":"executed","result":"succeeded","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_SU8CNTEz9hFU3gkOhXSUAty7 showed pi_cIfya7UFDDGRhM2UHDPsOLgI.","evidence":"evt_SU8CNTEz9hFU3gkOhXSUAty7","way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":1600,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":1600,"currency":"usd","idempotency_key":"op_8ErkW8dUT7sSAVfhrJ0cyFxBIq","metadata":{"closeout_operation":"op_8ErkW8dUT7sSAVfhrJ0cyFxBIq"},"stripe_object":{"id":"pi_cIfya7UFDDGRhM2UHDPsOLgI","object":"payment_intent","status":"succeeded"},"attempts":1,"replays":0,"version":2,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.666+00', '2027-01-07 16:33:43.412+00', 63, 'The receiver answered 404.'),
	('msg_8ErkW94I0nn0W7Tz4dwZ48E7bg', 'operation.updated', '{"id":"op_8ErkW946FwqVBOAhGEX7MCB4c3","object":"operation","reference":"renamed/sent","state":"unknown","result":null,"next_action":"wait","resolved_by":null,"reason":"Stripe answered 500, so it may have run. Do not start again under a new key: Closeout is looking for it.","evidence":null,"way":"sent","method":"POST","path":"/v1/customers/cus_gB0Qr9VN0bx2huY7xgiBIW95","api":"v1","account":null,"stripe_version":null,"params":{"name":"New"},"amount":null,"currency":null,"idempotency_key":"op_8ErkW946FwqVBOAhGEX7MCB4c3","metadata":{},"stripe_object":null,"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":1799076480,"resolved_at":null,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.766+00', '2027-01-07 16:37:10.747+00', 43, 'The receiver answered 404.'),
	('msg_8ErkW8hCXoQ6uhQHLHPCU36zt3', 'operation.updated', '{"id":"op_8ErkW8h0xjrJFCkZWvwuHnSrZ7","object":"operation","reference":"absent/sent","state":"unknown","result":null,"next_action":"wait","resolved_by":null,"reason":"Stripe answered 500, so it may have run. Do not start again under a new key: Closeout is looking for it.","evidence":null,"way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":2000,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":2000,"currency":"usd","idempotency_key":"op_8ErkW8h0xjrJFCkZWvwuHnSrZ7","metadata":{"closeout_operation":"op_8ErkW8h0xjrJFCkZWvwuHnSrZ7"},"stripe_object":null,"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":1799076480,"resolved_at":null,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.677+00', '2027-01-07 16:33:30.061+00', 75, 'The receiver answered 404.'),
	('msg_8ErkW8fkhwkDphaQHOkEzx61zV', 'operation.updated', '{"id":"op_8ErkW8fVYqAhCecF0QOUnLNjsX","object":"operation","reference":"refused/sent","state":"refused","result":null,"next_action":"none","resolved_by":"response","reason":"Stripe refused it and made nothing.","evidence":null,"way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":1,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":1,"currency":"usd","idempotency_key":"op_8ErkW8fVYqAhCecF0QOUnLNjsX","metadata":{"closeout_operation":"op_8ErkW8fVYqAhCecF0QOUnLNjsX"},"stripe_object":null,"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.672+00', '2027-01-07 16:35:07.608+00', 79, 'The receiver answered 404.'),
	('msg_8ErkW8mJslFrHyMA7f7NgZq1e5', 'operation.updated', '{"id":"op_8ErkW8m3BzHOAJ1MIgHAvm8VIu","object":"operation","reference":"refused/gateway","state":"refused","result":null,"next_action":"none","resolved_by":"response","reason":"Stripe refused it and made nothing.","evidence":null,"way":"gateway","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":"1","confirm":"true","currency":"usd","payment_method":"pm_card_visa"},"amount":1,"currency":"usd","idempotency_key":"key-refused","metadata":{"closeout_operation":"op_8ErkW8m3BzHOAJ1MIgHAvm8VIu"},"stripe_object":null,"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799159278,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.697+00', '2027-01-07 16:33:27.62+00', 76, 'The receiver answered 404.'),
	('msg_8ErkW8f3IOqNeknmcPyBaRXAcO', 'operation.updated', '{"id":"op_8ErkW8egFzMARiWU10942kZDdY","object":"operation","reference":"processing/sent","state":"executed","result":"processing","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_gVAEe8HVvkNnMIZj7hieUVEj showed pi_mdQRJ26kO1y3rm5wpMbAUMSu.","evidence":"evt_gVAEe8HVvkNnMIZj7hieUVEj","way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":1700,"confirm":true,"currency":"usd","payment_method":"pm_usBankAccount_processing"},"amount":1700,"currency":"usd","idempotency_key":"op_8ErkW8egFzMARiWU10942kZDdY","metadata":{"closeout_operation":"op_8ErkW8egFzMARiWU10942kZDdY"},"stripe_object":{"id":"pi_mdQRJ26kO1y3rm5wpMbAUMSu","object":"payment_intent","status":"requires_confirmation"},"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.669+00', '2027-01-07 16:34:57.08+00', 79, 'The receiver answered 404.'),
	('msg_8ErkW8pp4X3j4kjA1VE0zJaFgB', 'operation.updated', '{"id":"op_8ErkW8meyHm9bHkORnXWwIokho","object":"operation","reference":"failed/gateway","state":"executed","result":"failed","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_hwrG5nvmZTPv6CIayRoiXb4v showed pi_3EeGVLaAVI7pBvAd3vpQhTbj.","evidence":"evt_hwrG5nvmZTPv6CIayRoiXb4v","way":"gateway","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":"2400","confirm":"true","currency":"usd","payment_method":"pm_card_chargeDeclined"},"amount":2400,"currency":"usd","idempotency_key":"key-failed","metadata":{"closeout_operation":"op_8ErkW8meyHm9bHkORnXWwIokho"},"stripe_object":{"id":"pi_3EeGVLaAVI7pBvAd3vpQhTbj","object":"payment_intent","status":"requires_payment_method"},"attempts":1,"replays":0,"version":2,"created":1799076478,"retry_until":1799159278,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.71+00', '2027-01-07 16:37:34.122+00', 67, 'The receiver answered 404.'),
	('msg_8ErkW9GwNmy3GMyzl9Bq4VHTxr', 'operation.updated', '{"id":"op_8ErkW9Gg48sXfLw90y6HyNkP0x","object":"operation","reference":"reversed-and-accepted/sent","state":"executed","result":"succeeded","next_action":"none","resolved_by":"response","reason":"Stripe''s reply showed re_wyrFUfyiPuaz7H9I5h5D5SJv.","evidence":null,"way":"sent","method":"POST","path":"/v1/refunds","api":"v1","account":null,"stripe_version":null,"params":{"payment_intent":"pi_IIpsEX1JLnvqMZSWgo7DRSDp"},"amount":3500,"currency":"usd","idempotency_key":"op_8ErkW9Gg48sXfLw90y6HyNkP0x","metadata":{"closeout_operation":"op_8ErkW9Gg48sXfLw90y6HyNkP0x"},"stripe_object":{"id":"re_wyrFUfyiPuaz7H9I5h5D5SJv","object":"refund","status":"succeeded"},"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.815+00', '2027-01-07 16:33:18.428+00', 72, 'The receiver answered 404.'),
	('msg_8ErkWCtkdu0KqLqBNHfCr6c9JI', 'operation.updated', '{"id":"op_8ErkW9ByuuB8VPc0DbLdWl76dl","object":"operation","reference":"declared-absent/sent","state":"absent","result":null,"next_action":"none","resolved_by":"decision","reason":"An operator declared that it did not happen.","evidence":"imp_8ErkWC9B17KiSq8n3FSf6S9RdU","way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":3200,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":3200,"currency":"usd","idempotency_key":"op_8ErkW9ByuuB8VPc0DbLdWl76dl","metadata":{"closeout_operation":"op_8ErkW9ByuuB8VPc0DbLdWl76dl"},"stripe_object":null,"attempts":1,"replays":0,"version":3,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799252879,"supersedes":null,"superseded_by":null}', '2027-01-06 16:27:59.679+00', '2027-01-07 16:28:25.551+00', 5, 'The receiver answered 404.'),
	('msg_8ErkW97duXDS6euGZ5zNCeaB2V', 'operation.updated', '{"id":"op_8ErkW97KgB1JJSHZvK5dG0E6qm","object":"operation","reference":"repaired/sent","state":"executed","result":"processing","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_md0sAg7JvxqsMbHkyTu8OsNh showed pi_SZ5Qcr27lrfGkH3G5YBT74H4.","evidence":"evt_md0sAg7JvxqsMbHkyTu8OsNh","way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":2800,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":2800,"currency":"usd","idempotency_key":"op_8ErkW97KgB1JJSHZvK5dG0E6qm","metadata":{"closeout_operation":"op_8ErkW97KgB1JJSHZvK5dG0E6qm"},"stripe_object":{"id":"pi_SZ5Qcr27lrfGkH3G5YBT74H4","object":"payment_intent","status":"requires_confirmation"},"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.779+00', '2027-01-07 16:33:56.821+00', 73, 'The receiver answered 404.'),
	('msg_8ErkWF7YVWXzhVMaNwEWRLVBjN', 'report.created', '{"id":"rep_8ErkWEx0vWw3SfPNTbQcYchHAT","object":"report","schedule":"daily","from":1799193600,"to":1799280000,"timezone":"UTC","period":"6 January 2027","created":1799339280,"can_close":false,"blocker_count":10}', '2027-01-07 16:28:00.168+00', '2027-01-07 16:28:23.253+00', 5, 'The receiver answered 404.'),
	('msg_8ErkWEsomZszouhMT1g3McvDbt', 'report.created', '{"id":"rep_8ErkWEZWdy0FPNJv8xpLe9AHMA","object":"report","schedule":"daily","from":1799107200,"to":1799193600,"timezone":"UTC","period":"5 January 2027","created":1799339280,"can_close":false,"blocker_count":10}', '2027-01-07 16:28:00.078+00', '2027-01-07 16:28:22.835+00', 5, 'The receiver answered 404.'),
	('msg_8ErkW8YHlJHXs1NABq7HUr8dIN', 'operation.updated', '{"id":"op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp","object":"operation","reference":"failed/recorded","state":"executed","result":"processing","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_rWSaKsqBM4oHGTeRTh8AwgHn showed pi_uhlr7TEvWtZgfmYedgMPhRZu.","evidence":"evt_rWSaKsqBM4oHGTeRTh8AwgHn","way":"recorded","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":1400,"confirm":true,"currency":"usd","payment_method":"pm_card_chargeDeclined"},"amount":1400,"currency":"usd","idempotency_key":"op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp","metadata":{"closeout_operation":"op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp"},"stripe_object":{"id":"pi_uhlr7TEvWtZgfmYedgMPhRZu","object":"payment_intent","status":"requires_confirmation"},"attempts":0,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.643+00', '2027-01-07 16:36:21.462+00', 82, 'The receiver answered 404.'),
	('msg_8ErkW9DVPmkbAZIGoquq0txUOS', 'operation.updated', '{"id":"op_8ErkW9D9Sf9LewUzJvHyKf90a2","object":"operation","reference":"reversed-payment/sent","state":"executed","result":"processing","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_5qfmU6WzJYASuW2mt8wCQ0TC showed pi_l9i8mvcjD8N1egGeWyqCsrL5.","evidence":"evt_5qfmU6WzJYASuW2mt8wCQ0TC","way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":3400,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":3400,"currency":"usd","idempotency_key":"op_8ErkW9D9Sf9LewUzJvHyKf90a2","metadata":{"closeout_operation":"op_8ErkW9D9Sf9LewUzJvHyKf90a2"},"stripe_object":{"id":"pi_l9i8mvcjD8N1egGeWyqCsrL5","object":"payment_intent","status":"requires_confirmation"},"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.801+00', '2027-01-07 16:33:58.46+00', 71, 'The receiver answered 404.'),
	('msg_8ErkW9BWGVVUtqRpcXXTBbpT0W', 'operation.updated', '{"id":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","object":"operation","reference":"released/sent","state":"unknown","result":null,"next_action":"wait","resolved_by":null,"reason":"Stripe answered 500, so it may have run. Do not start again under a new key: Closeout is looking for it.","evidence":null,"way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":3100,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":3100,"currency":"usd","idempotency_key":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","metadata":{"closeout_operation":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz"},"stripe_object":null,"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":1799076480,"resolved_at":null,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.794+00', '2027-01-07 16:34:06.31+00', 58, 'The receiver answered 404.'),
	('msg_8ErkW9G6m7G0N0ecBzoHnTdmTl', 'operation.updated', '{"id":"op_8ErkW9FKhy2IgdB11QaQzFx0Fm","object":"operation","reference":"reversed-and-accepted-payment/sent","state":"executed","result":"processing","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_uOjFh9XhCp726LKfv41M3Wtj showed pi_IIpsEX1JLnvqMZSWgo7DRSDp.","evidence":"evt_uOjFh9XhCp726LKfv41M3Wtj","way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":3500,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":3500,"currency":"usd","idempotency_key":"op_8ErkW9FKhy2IgdB11QaQzFx0Fm","metadata":{"closeout_operation":"op_8ErkW9FKhy2IgdB11QaQzFx0Fm"},"stripe_object":{"id":"pi_IIpsEX1JLnvqMZSWgo7DRSDp","object":"payment_intent","status":"requires_confirmation"},"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.811+00', '2027-01-07 16:37:22.983+00', 65, 'The receiver answered 404.'),
	('msg_8ErkW8QzINOmQ0e8kJ41DPjAeI', 'operation.updated', '{"id":"op_8ErkW8O1OTaTsYclnkdA6OXTEh","object":"operation","reference":"succeeded/recorded","state":"executed","result":"processing","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_K0Zoe2JD0pgu6U62tC8PtUlo showed pi_aCH200bZvXDFW5eE21JiE1Z2.","evidence":"evt_K0Zoe2JD0pgu6U62tC8PtUlo","way":"recorded","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":1100,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":1100,"currency":"usd","idempotency_key":"op_8ErkW8O1OTaTsYclnkdA6OXTEh","metadata":{"closeout_operation":"op_8ErkW8O1OTaTsYclnkdA6OXTEh"},"stripe_object":{"id":"pi_aCH200bZvXDFW5eE21JiE1Z2","object":"payment_intent","status":"requires_confirmation"},"attempts":0,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.615+00', '2027-01-07 16:35:44.411+00', 79, 'The receiver answered 404.'),
	('msg_8ErkWCGXOH5mCnCw1588sLXFPy', 'operation.updated', '{"id":"op_8ErkW946FwqVBOAhGEX7MCB4c3","object":"operation","reference":"renamed/sent","state":"review","result":null,"next_action":"decide","resolved_by":null,"reason":"The settling time has passed with no evidence, and lists cannot show whether a call of this kind ran.","evidence":"imp_8ErkWC9BDTnbWCU0weHpik38ZB","way":"sent","method":"POST","path":"/v1/customers/cus_gB0Qr9VN0bx2huY7xgiBIW95","api":"v1","account":null,"stripe_version":null,"params":{"name":"New"},"amount":null,"currency":null,"idempotency_key":"op_8ErkW946FwqVBOAhGEX7MCB4c3","metadata":{},"stripe_object":null,"attempts":1,"replays":0,"version":2,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":null,"supersedes":null,"superseded_by":null}', '2027-01-06 16:27:59.528+00', '2027-01-07 16:28:28.1+00', 5, 'The receiver answered 404.'),
	('msg_8ErkW9HZQV4mpemFNEvEn3ntgu', 'operation.updated', '{"id":"op_8ErkW9Gg48sXfLw90y6HyNkP0x","object":"operation","reference":"reversed-and-accepted/sent","state":"executed","result":"failed","next_action":"decide","resolved_by":"response","reason":"Stripe''s reply showed re_wyrFUfyiPuaz7H9I5h5D5SJv.","evidence":null,"way":"sent","method":"POST","path":"/v1/refunds","api":"v1","account":null,"stripe_version":null,"params":{"payment_intent":"pi_IIpsEX1JLnvqMZSWgo7DRSDp"},"amount":3500,"currency":"usd","idempotency_key":"op_8ErkW9Gg48sXfLw90y6HyNkP0x","metadata":{"closeout_operation":"op_8ErkW9Gg48sXfLw90y6HyNkP0x"},"stripe_object":{"id":"re_wyrFUfyiPuaz7H9I5h5D5SJv","object":"refund","status":"failed"},"attempts":1,"replays":0,"version":2,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.817+00', '2027-01-07 16:36:30.992+00', 45, 'The receiver answered 404.'),
	('msg_8ErkW8j6Q4PZLAQgVY8M8OGUEF', 'operation.updated', '{"id":"op_8ErkW8imnLNE6OzNYjwtcaFLjZ","object":"operation","reference":"succeeded/gateway","state":"executed","result":"succeeded","next_action":"none","resolved_by":"response","reason":"Stripe''s reply showed pi_ijlnAkZtEjm0WdOGdOypmIPS.","evidence":null,"way":"gateway","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":"2100","confirm":"true","currency":"usd","payment_method":"pm_card_visa"},"amount":2100,"currency":"usd","idempotency_key":"key-succeeded","metadata":{"closeout_operation":"op_8ErkW8imnLNE6OzNYjwtcaFLjZ"},"stripe_object":{"id":"pi_ijlnAkZtEjm0WdOGdOypmIPS","object":"payment_intent","status":"succeeded"},"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799159278,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.685+00', '2027-01-07 16:37:34.803+00', 53, 'The receiver answered 404.'),
	('msg_8ErkW95R4SGdaLrX4Kd4aQLuWc', 'operation.updated', '{"id":"own-id-1","object":"operation","reference":"own-id/recorded","state":"executed","result":"processing","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_h35Cp2EdPoNlNigbfarAhYtW showed pi_gNISNqfP70tQF4NLv7gaLD2m.","evidence":"evt_h35Cp2EdPoNlNigbfarAhYtW","way":"recorded","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":2700,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":2700,"currency":"usd","idempotency_key":"own-id-1","metadata":{"closeout_operation":"own-id-1"},"stripe_object":{"id":"pi_gNISNqfP70tQF4NLv7gaLD2m","object":"payment_intent","status":"requires_confirmation"},"attempts":0,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.77+00', '2027-01-07 16:36:12.568+00', 74, 'The receiver answered 404.'),
	('msg_8ErkW9C8lebzwzoohrgtv3fPcQ', 'operation.updated', '{"id":"op_8ErkW9ByuuB8VPc0DbLdWl76dl","object":"operation","reference":"declared-absent/sent","state":"unknown","result":null,"next_action":"wait","resolved_by":null,"reason":"Stripe answered 500, so it may have run. Do not start again under a new key: Closeout is looking for it.","evidence":null,"way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":3200,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":3200,"currency":"usd","idempotency_key":"op_8ErkW9ByuuB8VPc0DbLdWl76dl","metadata":{"closeout_operation":"op_8ErkW9ByuuB8VPc0DbLdWl76dl"},"stripe_object":null,"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799080078,"next_check":1799076480,"resolved_at":null,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.796+00', '2027-01-07 16:34:43.048+00', 57, 'The receiver answered 404.'),
	('msg_8ErkW9JjhjS33q6zuGzKp502ie', 'operation.updated', '{"id":"op_8ErkW9JTZQVlyjgo5GifCP29ko","object":"operation","reference":"sensitive-customer/gateway","state":"executed","result":"succeeded","next_action":"none","resolved_by":"response","reason":"Stripe''s reply showed cus_XegRNGe1V2zunQKyQ5oDuALO.","evidence":null,"way":"gateway","method":"POST","path":"/v1/customers","api":"v1","account":null,"stripe_version":null,"params":{"tax_id_data":{"0":{"type":"eu_vat","value":"DESENSITIVE1"}}},"amount":null,"currency":null,"idempotency_key":"key-sensitive-customer","metadata":{"closeout_operation":"op_8ErkW9JTZQVlyjgo5GifCP29ko"},"stripe_object":{"id":"cus_XegRNGe1V2zunQKyQ5oDuALO","object":"customer","status":null},"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799159278,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.825+00', '2027-01-07 16:37:26.972+00', 49, 'The receiver answered 404.'),
	('msg_8ErkWD9Y9CnHVIABUjCM8krbGA', 'report.created', '{"id":"rep_8ErkWD1fpmqLWY0N73LCftwpmN","object":"report","schedule":"on_demand","from":1799020800,"to":1799107200,"timezone":"UTC","period":"4 January 2027","created":1799252879,"can_close":false,"blocker_count":11}', '2027-01-06 16:27:59.707+00', '2027-01-07 16:28:22.192+00', 5, 'The receiver answered 404.'),
	('msg_8ErkWCGXFyrRSBsqlHDehRGj8D', 'operation.updated', '{"id":"op_8ErkW8hotkttwZdnaKwVz8RN8f","object":"operation","reference":"review/sent","state":"review","result":null,"next_action":"decide","resolved_by":null,"reason":"The settling time has passed with no evidence, and lists cannot show whether a call of this kind ran.","evidence":"imp_8ErkWC9BDTnbWCU0weHpik38ZB","way":"sent","method":"POST","path":"/v1/payment_intents/pi_TBCoBHbXfBdFD2rODIiia8PA/capture","api":"v1","account":null,"stripe_version":null,"params":{},"amount":null,"currency":null,"idempotency_key":"op_8ErkW8hotkttwZdnaKwVz8RN8f","metadata":{},"stripe_object":null,"attempts":1,"replays":0,"version":2,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":null,"supersedes":null,"superseded_by":null}', '2027-01-06 16:27:59.528+00', '2027-01-07 16:28:20.036+00', 5, 'The receiver answered 404.'),
	('msg_8ErkWCGXJMsODRSLgs150CY0kG', 'operation.updated', '{"id":"op_8ErkW91XBqlW7zRsbn9kupegYn","object":"operation","reference":"review/gateway","state":"review","result":null,"next_action":"decide","resolved_by":null,"reason":"The settling time has passed with no evidence, and lists cannot show whether a call of this kind ran.","evidence":"imp_8ErkWC9BDTnbWCU0weHpik38ZB","way":"gateway","method":"POST","path":"/v1/payment_intents/pi_3Zj2SEqU75AlwqTGDbvnnBno/capture","api":"v1","account":null,"stripe_version":null,"params":{},"amount":null,"currency":null,"idempotency_key":"key-review","metadata":{},"stripe_object":null,"attempts":1,"replays":0,"version":2,"created":1799076478,"retry_until":1799159278,"next_check":null,"resolved_at":null,"supersedes":null,"superseded_by":null}', '2027-01-06 16:27:59.528+00', '2027-01-07 16:28:18.583+00', 5, 'The receiver answered 404.'),
	('msg_8ErkWCGX8WoNyqKqCnb37oR2jF', 'operation.updated', '{"id":"op_8ErkW8cNdvuU21obenENgRUPzq","object":"operation","reference":"review/recorded","state":"review","result":null,"next_action":"decide","resolved_by":null,"reason":"The settling time has passed with no evidence, and lists cannot show whether a call of this kind ran.","evidence":"imp_8ErkWC9BDTnbWCU0weHpik38ZB","way":"recorded","method":"POST","path":"/v1/payment_intents/pi_5FiPommkDR8qXDD0nysxMNvY/capture","api":"v1","account":null,"stripe_version":null,"params":{},"amount":null,"currency":null,"idempotency_key":"op_8ErkW8cNdvuU21obenENgRUPzq","metadata":{},"stripe_object":null,"attempts":1,"replays":0,"version":2,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":null,"supersedes":null,"superseded_by":null}', '2027-01-06 16:27:59.528+00', '2027-01-07 16:28:21.183+00', 5, 'The receiver answered 404.'),
	('msg_8ErkWCH5htCPJvx2leQ4HcI4uc', 'operation.updated', '{"id":"op_8ErkW92HrVNmkOTGZNQhwFZLuP","object":"operation","reference":"look-alike/recorded","state":"review","result":null,"next_action":"decide","resolved_by":null,"reason":"Nothing carries its id, but a similar object that belongs to no operation was made in its window. The call may have been sent without the metadata.","evidence":"imp_8ErkWC9B17KiSq8n3FSf6S9RdU","way":"recorded","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":2600,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":2600,"currency":"usd","idempotency_key":"op_8ErkW92HrVNmkOTGZNQhwFZLuP","metadata":{"closeout_operation":"op_8ErkW92HrVNmkOTGZNQhwFZLuP"},"stripe_object":null,"attempts":1,"replays":0,"version":2,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":null,"supersedes":null,"superseded_by":null}', '2027-01-06 16:27:59.53+00', '2027-01-07 16:28:21.737+00', 5, 'The receiver answered 404.'),
	('msg_8ErkW95dT7knmbX2HenrzxaP8S', 'operation.updated', '{"id":"own-id-1","object":"operation","reference":"own-id/recorded","state":"executed","result":"succeeded","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_h35Cp2EdPoNlNigbfarAhYtW showed pi_gNISNqfP70tQF4NLv7gaLD2m.","evidence":"evt_h35Cp2EdPoNlNigbfarAhYtW","way":"recorded","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":2700,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":2700,"currency":"usd","idempotency_key":"own-id-1","metadata":{"closeout_operation":"own-id-1"},"stripe_object":{"id":"pi_gNISNqfP70tQF4NLv7gaLD2m","object":"payment_intent","status":"succeeded"},"attempts":0,"replays":0,"version":2,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.771+00', '2027-01-07 16:37:18.172+00', 58, 'The receiver answered 404.'),
	('msg_8ErkWEXiNQlFVl7ZKla6Twx6t5', 'report.created', '{"id":"rep_8ErkWECa2rNrutcH4Guu7HkYIn","object":"report","schedule":"daily","from":1799020800,"to":1799107200,"timezone":"UTC","period":"4 January 2027","created":1799339279,"can_close":false,"blocker_count":10}', '2027-01-07 16:27:59.989+00', '2027-01-07 16:28:22.613+00', 5, 'The receiver answered 404.'),
	('msg_8ErkWCH5xb7XM5nX6JoRuxJRkq', 'operation.updated', '{"id":"op_8ErkW9ByuuB8VPc0DbLdWl76dl","object":"operation","reference":"declared-absent/sent","state":"absent","result":null,"next_action":"decide","resolved_by":"object_list","reason":"A complete search after the settling time found nothing. Stripe answered 500, so it may still complete the call later.","evidence":"imp_8ErkWC9B17KiSq8n3FSf6S9RdU","way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":3200,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":3200,"currency":"usd","idempotency_key":"op_8ErkW9ByuuB8VPc0DbLdWl76dl","metadata":{"closeout_operation":"op_8ErkW9ByuuB8VPc0DbLdWl76dl"},"stripe_object":null,"attempts":1,"replays":0,"version":2,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799252879,"supersedes":null,"superseded_by":null}', '2027-01-06 16:27:59.53+00', '2027-01-07 16:28:22.387+00', 5, 'The receiver answered 404.'),
	('msg_8ErkW9DkZ1ZbmjNpYJXznv49kH', 'operation.updated', '{"id":"op_8ErkW9D9Sf9LewUzJvHyKf90a2","object":"operation","reference":"reversed-payment/sent","state":"executed","result":"succeeded","next_action":"none","resolved_by":"webhook","reason":"Webhook evt_5qfmU6WzJYASuW2mt8wCQ0TC showed pi_l9i8mvcjD8N1egGeWyqCsrL5.","evidence":"evt_5qfmU6WzJYASuW2mt8wCQ0TC","way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":3400,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":3400,"currency":"usd","idempotency_key":"op_8ErkW9D9Sf9LewUzJvHyKf90a2","metadata":{"closeout_operation":"op_8ErkW9D9Sf9LewUzJvHyKf90a2"},"stripe_object":{"id":"pi_l9i8mvcjD8N1egGeWyqCsrL5","object":"payment_intent","status":"succeeded"},"attempts":1,"replays":0,"version":2,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.802+00', '2027-01-07 16:34:07.217+00', 63, 'The receiver answered 404.'),
	('msg_8ErkW9KCJ8WpeJUk9WlM36TzYd', 'operation.updated', '{"id":"op_8ErkW9JzlbyPEX5nnxZypoXsNT","object":"operation","reference":"sensitive-tax-id/gateway","state":"executed","result":"succeeded","next_action":"none","resolved_by":"response","reason":"Stripe''s reply showed txi_lV6hmCtltdCLMLgvmcIz5E6K.","evidence":null,"way":"gateway","method":"POST","path":"/v1/tax_ids","api":"v1","account":null,"stripe_version":null,"params":{"type":"eu_vat","value":"DESENSITIVE1"},"amount":null,"currency":null,"idempotency_key":"key-sensitive-tax-id","metadata":{},"stripe_object":{"id":"txi_lV6hmCtltdCLMLgvmcIz5E6K","object":"tax_id","status":null},"attempts":1,"replays":0,"version":1,"created":1799076478,"retry_until":1799159278,"next_check":null,"resolved_at":1799076478,"supersedes":null,"superseded_by":null}', '2027-01-04 15:27:58.827+00', '2027-01-07 16:36:27.733+00', 65, 'The receiver answered 404.'),
	('msg_fnd_8ErkW9FPHQ9LhtgGnOl8CHHnLe', 'finding.opened', '{"id" : "fnd_8ErkW9FPHQ9LhtgGnOl8CHHnLe", "object" : "finding", "kind" : "reversal", "operation" : "op_8ErkW9ECOvnbLBcCy9UusvzTR3", "stripe_object" : "re_SHbwkCLgT21ns1PktYDyh6M0", "message" : "re_SHbwkCLgT21ns1PktYDyh6M0 had succeeded, and has now failed.", "open" : true, "created" : 1799076478, "decided_at" : null, "decided_by" : null, "reason" : null}', '2027-01-04 15:27:58.809+00', '2027-01-07 16:36:31.42+00', 57, 'The receiver answered 404.'),
	('msg_8ErkWCyRw6s6LYtgJam9Psaho8', 'operation.updated', '{"id":"op_8ErkW9CVERQGJOviB5Q3YXGeEi","object":"operation","reference":"declared-executed/sent","state":"executed","result":"succeeded","next_action":"none","resolved_by":"decision","reason":"Stripe answered 500, then an operator confirmed pi_HOPAXUM9UbRX4XoVK5Y8e0Ak.","evidence":null,"way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":3300,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":3300,"currency":"usd","idempotency_key":"op_8ErkW9CVERQGJOviB5Q3YXGeEi","metadata":{"closeout_operation":"op_8ErkW9CVERQGJOviB5Q3YXGeEi"},"stripe_object":{"id":"pi_HOPAXUM9UbRX4XoVK5Y8e0Ak","object":"payment_intent","status":"succeeded"},"attempts":1,"replays":0,"version":4,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799252879,"supersedes":null,"superseded_by":null}', '2027-01-06 16:27:59.697+00', '2027-01-07 16:28:25.94+00', 5, 'The receiver answered 404.'),
	('msg_8ErkWF4K1fsCeM2vr5srj7S3d4', 'report.created', '{"id":"rep_8ErkWEeYcawojNwdMPRzJpcwfj","object":"report","schedule":"on_demand","from":1799020800,"to":1799280000,"timezone":"UTC","period":"4 January 2027 to 6 January 2027","created":1799339280,"can_close":false,"blocker_count":10}', '2027-01-07 16:28:00.097+00', '2027-01-07 16:28:27.028+00', 5, 'The receiver answered 404.'),
	('msg_8ErkWFGtKtkMRdJgT4E43yP3Ys', 'operation.updated', '{"id":"op_8ErkWFEqt4IKUJEMxhlWdcoCiC","object":"operation","reference":"unknown/recorded","state":"unknown","result":null,"next_action":"resend","resolved_by":null,"reason":"Stripe answered 502, so it may have run. Do not start again under a new key: only the same key is safe to resend.","evidence":null,"way":"recorded","method":"POST","path":"/v1/charges","api":"v1","account":null,"stripe_version":null,"params":{"amount":3700,"currency":"usd","source":"tok_visa"},"amount":3700,"currency":"usd","idempotency_key":"op_8ErkWFEqt4IKUJEMxhlWdcoCiC","metadata":{"closeout_operation":"op_8ErkWFEqt4IKUJEMxhlWdcoCiC"},"stripe_object":null,"attempts":1,"replays":0,"version":1,"created":1799339280,"retry_until":1799342880,"next_check":1799339282,"resolved_at":null,"supersedes":null,"superseded_by":null}', '2027-01-07 16:28:00.244+00', '2027-01-07 16:28:26.915+00', 5, 'The receiver answered 404.'),
	('msg_8ErkWCH5b7t5AEI0pTfgBa81BY', 'operation.updated', '{"id":"op_8ErkW8wfyJkbPxxfraFyti8NZ3","object":"operation","reference":"absent/gateway","state":"absent","result":null,"next_action":"decide","resolved_by":"object_list","reason":"A complete search after the settling time found nothing. Stripe answered 500, so it may still complete the call later.","evidence":"imp_8ErkWC9B17KiSq8n3FSf6S9RdU","way":"gateway","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":"2500","confirm":"true","currency":"usd","payment_method":"pm_card_visa"},"amount":2500,"currency":"usd","idempotency_key":"key-absent","metadata":{"closeout_operation":"op_8ErkW8wfyJkbPxxfraFyti8NZ3"},"stripe_object":null,"attempts":1,"replays":0,"version":2,"created":1799076478,"retry_until":1799159278,"next_check":null,"resolved_at":1799252879,"supersedes":null,"superseded_by":null}', '2027-01-06 16:27:59.53+00', '2027-01-07 16:28:17.029+00', 5, 'The receiver answered 404.'),
	('msg_8ErkWFOCaVYRgXcpnjISwc3p6K', 'operation.updated', '{"id":"op_8ErkWFMrrlMfo1q4nB1ew3jig1","object":"operation","reference":"unknown/sent","state":"unknown","result":null,"next_action":"wait","resolved_by":null,"reason":"Stripe answered 502, so it may have run. Do not start again under a new key: only the same key is safe to resend.","evidence":null,"way":"sent","method":"POST","path":"/v1/charges","api":"v1","account":null,"stripe_version":null,"params":{"amount":3900,"currency":"usd","source":"tok_visa"},"amount":3900,"currency":"usd","idempotency_key":"op_8ErkWFMrrlMfo1q4nB1ew3jig1","metadata":{"closeout_operation":"op_8ErkWFMrrlMfo1q4nB1ew3jig1"},"stripe_object":null,"attempts":1,"replays":0,"version":1,"created":1799339280,"retry_until":1799342880,"next_check":1799339282,"resolved_at":null,"supersedes":null,"superseded_by":null}', '2027-01-07 16:28:00.272+00', '2027-01-07 16:28:19.78+00', 5, 'The receiver answered 404.'),
	('msg_8ErkWCH4hdOEcV54JOEyF1RgNd', 'operation.updated', '{"id":"op_8ErkW8aLaBB566L6njAF6U3D5r","object":"operation","reference":"absent/recorded","state":"absent","result":null,"next_action":"decide","resolved_by":"object_list","reason":"A complete search after the settling time found nothing. Stripe answered 500, so it may still complete the call later.","evidence":"imp_8ErkWC9B17KiSq8n3FSf6S9RdU","way":"recorded","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":1500,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":1500,"currency":"usd","idempotency_key":"op_8ErkW8aLaBB566L6njAF6U3D5r","metadata":{"closeout_operation":"op_8ErkW8aLaBB566L6njAF6U3D5r"},"stripe_object":null,"attempts":1,"replays":0,"version":2,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799252879,"supersedes":null,"superseded_by":null}', '2027-01-06 16:27:59.53+00', '2027-01-07 16:28:26.671+00', 5, 'The receiver answered 404.'),
	('msg_8ErkWCH63S0LIC8oAJ1ZrRqr3v', 'operation.updated', '{"id":"op_8ErkW9CVERQGJOviB5Q3YXGeEi","object":"operation","reference":"declared-executed/sent","state":"absent","result":null,"next_action":"decide","resolved_by":"object_list","reason":"A complete search after the settling time found nothing. Stripe answered 500, so it may still complete the call later.","evidence":"imp_8ErkWC9B17KiSq8n3FSf6S9RdU","way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":3300,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":3300,"currency":"usd","idempotency_key":"op_8ErkW9CVERQGJOviB5Q3YXGeEi","metadata":{"closeout_operation":"op_8ErkW9CVERQGJOviB5Q3YXGeEi"},"stripe_object":null,"attempts":1,"replays":0,"version":2,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799252879,"supersedes":null,"superseded_by":null}', '2027-01-06 16:27:59.53+00', '2027-01-07 16:28:23.384+00', 5, 'The receiver answered 404.'),
	('msg_8ErkWCH5VvYeNLbqNTZIszu8kg', 'operation.updated', '{"id":"op_8ErkW8h0xjrJFCkZWvwuHnSrZ7","object":"operation","reference":"absent/sent","state":"absent","result":null,"next_action":"decide","resolved_by":"object_list","reason":"A complete search after the settling time found nothing. Stripe answered 500, so it may still complete the call later.","evidence":"imp_8ErkWC9B17KiSq8n3FSf6S9RdU","way":"sent","method":"POST","path":"/v1/payment_intents","api":"v1","account":null,"stripe_version":null,"params":{"amount":2000,"confirm":true,"currency":"usd","payment_method":"pm_card_visa"},"amount":2000,"currency":"usd","idempotency_key":"op_8ErkW8h0xjrJFCkZWvwuHnSrZ7","metadata":{"closeout_operation":"op_8ErkW8h0xjrJFCkZWvwuHnSrZ7"},"stripe_object":null,"attempts":1,"replays":0,"version":2,"created":1799076478,"retry_until":1799080078,"next_check":null,"resolved_at":1799252879,"supersedes":null,"superseded_by":null}', '2027-01-06 16:27:59.53+00', '2027-01-07 16:28:23.386+00', 5, 'The receiver answered 404.');
INSERT INTO closeout.pacing VALUES
	(true, '2027-01-07 16:28:10.893295+00', 1, '-infinity');
INSERT INTO closeout.reads VALUES
	(20822, false, 'events', 1),
	(20822, false, 'user', 8),
	(20824, false, 'fetch', 2),
	(20824, false, 'settle', 3),
	(20824, false, 'events', 1),
	(20825, false, 'events', 1),
	(20825, false, 'scan', 5);
INSERT INTO closeout.reports VALUES
	('rep_8ErkWD1fpmqLWY0N73LCftwpmN', 'on_demand', '2027-01-04 00:00:00+00', '2027-01-05 00:00:00+00', 'UTC', '2027-01-06 16:27:59.707+00', false, 11, '{"id":"rep_8ErkWD1fpmqLWY0N73LCftwpmN","object":"report","schedule":"on_demand","from":1799020800,"to":1799107200,"timezone":"UTC","period":"4 January 2027","created":1799252879,"can_close":false,"blocker_count":11,"blockers":[{"kind":"operation","id":"op_8ErkW8aLaBB566L6njAF6U3D5r","message":"absent/recorded is absent: nothing shows that Stripe ran it.","next_step":"Replace it, or record that it did not happen: closeout operations decide op_8ErkW8aLaBB566L6njAF6U3D5r --decision absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW8cNdvuU21obenENgRUPzq","message":"review/recorded needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW8cNdvuU21obenENgRUPzq --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW8h0xjrJFCkZWvwuHnSrZ7","message":"absent/sent is absent: nothing shows that Stripe ran it.","next_step":"Replace it, or record that it did not happen: closeout operations decide op_8ErkW8h0xjrJFCkZWvwuHnSrZ7 --decision absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW8hotkttwZdnaKwVz8RN8f","message":"review/sent needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW8hotkttwZdnaKwVz8RN8f --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW8wfyJkbPxxfraFyti8NZ3","message":"absent/gateway is absent: nothing shows that Stripe ran it.","next_step":"Replace it, or record that it did not happen: closeout operations decide op_8ErkW8wfyJkbPxxfraFyti8NZ3 --decision absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW91XBqlW7zRsbn9kupegYn","message":"review/gateway needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW91XBqlW7zRsbn9kupegYn --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW92HrVNmkOTGZNQhwFZLuP","message":"look-alike/recorded needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW92HrVNmkOTGZNQhwFZLuP --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW946FwqVBOAhGEX7MCB4c3","message":"renamed/sent needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW946FwqVBOAhGEX7MCB4c3 --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","message":"released/sent is absent: nothing shows that Stripe ran it.","next_step":"Replace it, or record that it did not happen: closeout operations decide op_8ErkW9BKt8VQ5Es1p4ZogPdTtz --decision absent --reason TEXT"},{"kind":"finding","id":"fnd_8ErkW9FPHQ9LhtgGnOl8CHHnLe","message":"An open finding (reversal): re_SHbwkCLgT21ns1PktYDyh6M0 had succeeded, and has now failed.","next_step":"Deal with it, then say how: closeout findings decide fnd_8ErkW9FPHQ9LhtgGnOl8CHHnLe --reason TEXT"},{"kind":"finding","id":"fnd_8ErkW9HWpFvhYhC3olGSmbXyyh","message":"An open finding (reversal): re_wyrFUfyiPuaz7H9I5h5D5SJv had succeeded, and has now failed.","next_step":"Deal with it, then say how: closeout findings decide fnd_8ErkW9HWpFvhYhC3olGSmbXyyh --reason TEXT"}],"notes":["CLOSEOUT_IMPORT leaves out /v1/payment_intents, /v1/charges, /v1/refunds, /v1/disputes, /v1/transfers, /v1/payouts, /v1/balance_transactions, /v1/invoices. What they hold is known only from events, so an object that made no event is missing here. Balance transactions, which carry fees, make none."],"account":"acct_sim","livemode":false,"decimals":{"usd":2},"operations":{"total":38,"by_state":[{"state":"absent","result":null,"count":5},{"state":"executed","result":"succeeded","count":15},{"state":"executed","result":"processing","count":3},{"state":"executed","result":"failed","count":6},{"state":"refused","result":null,"count":4},{"state":"review","result":null,"count":5}],"money":[{"type":"payment_intent","currency":"usd","state":"absent","result":null,"count":5,"amount":12300},{"type":"payment_intent","currency":"usd","state":"executed","result":"succeeded","count":9,"amount":23500},{"type":"payment_intent","currency":"usd","state":"executed","result":"processing","count":3,"amount":5100},{"type":"payment_intent","currency":"usd","state":"executed","result":"failed","count":4,"amount":8600},{"type":"payment_intent","currency":"usd","state":"refused","result":null,"count":3,"amount":3},{"type":"payment_intent","currency":"usd","state":"review","result":null,"count":1,"amount":2600},{"type":"refund","currency":"usd","state":"executed","result":"failed","count":2,"amount":6900}],"over_time":[{"from":1799020800,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799024400,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799028000,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799031600,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799035200,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799038800,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799042400,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799046000,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799049600,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799053200,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799056800,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799060400,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799064000,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799067600,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799071200,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799074800,"succeeded":15,"processing":3,"failed":11,"unresolved":9},{"from":1799078400,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799082000,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799085600,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799089200,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799092800,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799096400,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799100000,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799103600,"succeeded":0,"processing":0,"failed":0,"unresolved":0}]},"open_items":{"total":9,"at_risk":[{"type":"payment_intent","currency":"usd","count":5,"amount":11700}],"data":[{"operation":"op_8ErkW8aLaBB566L6njAF6U3D5r","reference":"absent/recorded","type":"payment_intent","state":"absent","created":1799076478,"age":176401,"carried_forward":false,"amount":1500,"currency":"usd"},{"operation":"op_8ErkW8cNdvuU21obenENgRUPzq","reference":"review/recorded","type":"payment_intent","state":"review","created":1799076478,"age":176401,"carried_forward":false,"amount":null,"currency":null},{"operation":"op_8ErkW8h0xjrJFCkZWvwuHnSrZ7","reference":"absent/sent","type":"payment_intent","state":"absent","created":1799076478,"age":176401,"carried_forward":false,"amount":2000,"currency":"usd"},{"operation":"op_8ErkW8hotkttwZdnaKwVz8RN8f","reference":"review/sent","type":"payment_intent","state":"review","created":1799076478,"age":176401,"carried_forward":false,"amount":null,"currency":null},{"operation":"op_8ErkW8wfyJkbPxxfraFyti8NZ3","reference":"absent/gateway","type":"payment_intent","state":"absent","created":1799076478,"age":176401,"carried_forward":false,"amount":2500,"currency":"usd"},{"operation":"op_8ErkW91XBqlW7zRsbn9kupegYn","reference":"review/gateway","type":"payment_intent","state":"review","created":1799076478,"age":176401,"carried_forward":false,"amount":null,"currency":null},{"operation":"op_8ErkW92HrVNmkOTGZNQhwFZLuP","reference":"look-alike/recorded","type":"payment_intent","state":"review","created":1799076478,"age":176401,"carried_forward":false,"amount":2600,"currency":"usd"},{"operation":"op_8ErkW946FwqVBOAhGEX7MCB4c3","reference":"renamed/sent","type":"customer","state":"review","created":1799076478,"age":176401,"carried_forward":false,"amount":null,"currency":null},{"operation":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","reference":"released/sent","type":"payment_intent","state":"absent","created":1799076478,"age":176401,"carried_forward":false,"amount":3100,"currency":"usd"}]},"adjustments":{"total":0,"money":[],"data":[]},"server_errors":{"total":12,"failures":12,"replays":0,"by_ending":[{"state":"absent","resolved_by":"decision","count":1,"failures":1,"replays":0,"median_seconds":176401,"longest_seconds":176401},{"state":"absent","resolved_by":"object_list","count":4,"failures":4,"replays":0,"median_seconds":176401,"longest_seconds":176401},{"state":"executed","resolved_by":"decision","count":1,"failures":1,"replays":0,"median_seconds":176401,"longest_seconds":176401},{"state":"executed","resolved_by":"webhook","count":1,"failures":1,"replays":0,"median_seconds":0,"longest_seconds":0},{"state":"review","resolved_by":null,"count":5,"failures":5,"replays":0,"median_seconds":null,"longest_seconds":null}],"data":[{"operation":"op_8ErkW8aLaBB566L6njAF6U3D5r","reference":"absent/recorded","at":1799076478,"failures":1,"replays":0,"state":"absent","resolved_by":"object_list","seconds":176401,"amount":1500,"currency":"usd"},{"operation":"op_8ErkW8cNdvuU21obenENgRUPzq","reference":"review/recorded","at":1799076478,"failures":1,"replays":0,"state":"review","resolved_by":null,"seconds":null,"amount":null,"currency":null},{"operation":"op_8ErkW8h0xjrJFCkZWvwuHnSrZ7","reference":"absent/sent","at":1799076478,"failures":1,"replays":0,"state":"absent","resolved_by":"object_list","seconds":176401,"amount":2000,"currency":"usd"},{"operation":"op_8ErkW8hotkttwZdnaKwVz8RN8f","reference":"review/sent","at":1799076478,"failures":1,"replays":0,"state":"review","resolved_by":null,"seconds":null,"amount":null,"currency":null},{"operation":"op_8ErkW8wfyJkbPxxfraFyti8NZ3","reference":"absent/gateway","at":1799076478,"failures":1,"replays":0,"state":"absent","resolved_by":"object_list","seconds":176401,"amount":2500,"currency":"usd"},{"operation":"op_8ErkW91XBqlW7zRsbn9kupegYn","reference":"review/gateway","at":1799076478,"failures":1,"replays":0,"state":"review","resolved_by":null,"seconds":null,"amount":null,"currency":null},{"operation":"op_8ErkW92HrVNmkOTGZNQhwFZLuP","reference":"look-alike/recorded","at":1799076478,"failures":1,"replays":0,"state":"review","resolved_by":null,"seconds":null,"amount":2600,"currency":"usd"},{"operation":"op_8ErkW946FwqVBOAhGEX7MCB4c3","reference":"renamed/sent","at":1799076478,"failures":1,"replays":0,"state":"review","resolved_by":null,"seconds":null,"amount":null,"currency":null},{"operation":"op_8ErkW97KgB1JJSHZvK5dG0E6qm","reference":"repaired/sent","at":1799076478,"failures":1,"replays":0,"state":"executed","resolved_by":"webhook","seconds":0,"amount":2800,"currency":"usd"},{"operation":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","reference":"released/sent","at":1799076478,"failures":1,"replays":0,"state":"absent","resolved_by":"object_list","seconds":176401,"amount":3100,"currency":"usd"},{"operation":"op_8ErkW9ByuuB8VPc0DbLdWl76dl","reference":"declared-absent/sent","at":1799076478,"failures":1,"replays":0,"state":"absent","resolved_by":"decision","seconds":176401,"amount":3200,"currency":"usd"},{"operation":"op_8ErkW9CVERQGJOviB5Q3YXGeEi","reference":"declared-executed/sent","at":1799076478,"failures":1,"replays":0,"state":"executed","resolved_by":"decision","seconds":176401,"amount":3300,"currency":"usd"}]},"findings":{"total":2,"open":2,"data":[{"id" : "fnd_8ErkW9FPHQ9LhtgGnOl8CHHnLe", "object" : "finding", "kind" : "reversal", "operation" : "op_8ErkW9ECOvnbLBcCy9UusvzTR3", "stripe_object" : "re_SHbwkCLgT21ns1PktYDyh6M0", "message" : "re_SHbwkCLgT21ns1PktYDyh6M0 had succeeded, and has now failed.", "open" : true, "created" : 1799076478, "decided_at" : null, "decided_by" : null, "reason" : null},{"id" : "fnd_8ErkW9HWpFvhYhC3olGSmbXyyh", "object" : "finding", "kind" : "reversal", "operation" : "op_8ErkW9Gg48sXfLw90y6HyNkP0x", "stripe_object" : "re_wyrFUfyiPuaz7H9I5h5D5SJv", "message" : "re_wyrFUfyiPuaz7H9I5h5D5SJv had succeeded, and has now failed.", "open" : true, "created" : 1799076478, "decided_at" : null, "decided_by" : null, "reason" : null}]},"decisions":{"total":3,"data":[{"at":1799252879,"operation":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","reference":"released/sent","decision":"allow_replacement","stripe_object":null,"by":"admin","reason":"Checked in the Dashboard."},{"at":1799252879,"operation":"op_8ErkW9ByuuB8VPc0DbLdWl76dl","reference":"declared-absent/sent","decision":"absent","stripe_object":null,"by":"admin","reason":"Checked in the Dashboard."},{"at":1799252879,"operation":"op_8ErkW9CVERQGJOviB5Q3YXGeEi","reference":"declared-executed/sent","decision":"executed","stripe_object":"pi_HOPAXUM9UbRX4XoVK5Y8e0Ak","by":"admin","reason":"Checked in the Dashboard."}]},"missed_webhooks":{"total":0,"data":[]},"untracked":{"total":1,"money":[{"type":"payment","status":"succeeded","currency":"usd","count":1,"amount":2600}],"data":[{"id":"ch_ooqZvZtzO53YtJIpPhRwB4g6","type":"payment","payment_intent":"pi_LNfhrPSMNFBaSEqpTvCJYWHx","status":"succeeded","account":null,"created":1799076478,"amount":2600,"currency":"usd"}]},"fees":{"pending":0,"money":[{"currency":"usd","count":10,"amount":26100,"fee":1057,"fee_currency":"usd"}]},"payouts":{"total":0,"data":[]},"coverage":{"total":1,"incomplete":0,"data":[{"account":null,"path":"/v1/events","filters":"","complete":true,"missing_from":null,"missing_to":null,"error":null,"repair":null}]}}'),
	('rep_8ErkWECa2rNrutcH4Guu7HkYIn', 'daily', '2027-01-04 00:00:00+00', '2027-01-05 00:00:00+00', 'UTC', '2027-01-07 16:27:59.989+00', false, 10, '{"id":"rep_8ErkWECa2rNrutcH4Guu7HkYIn","object":"report","schedule":"daily","from":1799020800,"to":1799107200,"timezone":"UTC","period":"4 January 2027","created":1799339279,"can_close":false,"blocker_count":10,"blockers":[{"kind":"operation","id":"op_8ErkW8aLaBB566L6njAF6U3D5r","message":"absent/recorded is absent: nothing shows that Stripe ran it.","next_step":"Replace it, or record that it did not happen: closeout operations decide op_8ErkW8aLaBB566L6njAF6U3D5r --decision absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW8cNdvuU21obenENgRUPzq","message":"review/recorded needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW8cNdvuU21obenENgRUPzq --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW8h0xjrJFCkZWvwuHnSrZ7","message":"absent/sent is absent: nothing shows that Stripe ran it.","next_step":"Replace it, or record that it did not happen: closeout operations decide op_8ErkW8h0xjrJFCkZWvwuHnSrZ7 --decision absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW8hotkttwZdnaKwVz8RN8f","message":"review/sent needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW8hotkttwZdnaKwVz8RN8f --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW8wfyJkbPxxfraFyti8NZ3","message":"absent/gateway is absent: nothing shows that Stripe ran it.","next_step":"Replace it, or record that it did not happen: closeout operations decide op_8ErkW8wfyJkbPxxfraFyti8NZ3 --decision absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW91XBqlW7zRsbn9kupegYn","message":"review/gateway needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW91XBqlW7zRsbn9kupegYn --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW92HrVNmkOTGZNQhwFZLuP","message":"look-alike/recorded needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW92HrVNmkOTGZNQhwFZLuP --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW946FwqVBOAhGEX7MCB4c3","message":"renamed/sent needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW946FwqVBOAhGEX7MCB4c3 --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","message":"released/sent is absent: nothing shows that Stripe ran it.","next_step":"Replace it, or record that it did not happen: closeout operations decide op_8ErkW9BKt8VQ5Es1p4ZogPdTtz --decision absent --reason TEXT"},{"kind":"finding","id":"fnd_8ErkW9FPHQ9LhtgGnOl8CHHnLe","message":"An open finding (reversal): re_SHbwkCLgT21ns1PktYDyh6M0 had succeeded, and has now failed.","next_step":"Deal with it, then say how: closeout findings decide fnd_8ErkW9FPHQ9LhtgGnOl8CHHnLe --reason TEXT"}],"notes":["CLOSEOUT_IMPORT leaves out /v1/payment_intents, /v1/charges, /v1/refunds, /v1/disputes, /v1/transfers, /v1/payouts, /v1/balance_transactions, /v1/invoices. What they hold is known only from events, so an object that made no event is missing here. Balance transactions, which carry fees, make none."],"account":"acct_sim","livemode":false,"decimals":{"usd":2},"operations":{"total":38,"by_state":[{"state":"absent","result":null,"count":5},{"state":"executed","result":"succeeded","count":15},{"state":"executed","result":"processing","count":3},{"state":"executed","result":"failed","count":6},{"state":"refused","result":null,"count":4},{"state":"review","result":null,"count":5}],"money":[{"type":"payment_intent","currency":"usd","state":"absent","result":null,"count":5,"amount":12300},{"type":"payment_intent","currency":"usd","state":"executed","result":"succeeded","count":9,"amount":23500},{"type":"payment_intent","currency":"usd","state":"executed","result":"processing","count":3,"amount":5100},{"type":"payment_intent","currency":"usd","state":"executed","result":"failed","count":4,"amount":8600},{"type":"payment_intent","currency":"usd","state":"refused","result":null,"count":3,"amount":3},{"type":"payment_intent","currency":"usd","state":"review","result":null,"count":1,"amount":2600},{"type":"refund","currency":"usd","state":"executed","result":"failed","count":2,"amount":6900}],"over_time":[{"from":1799020800,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799024400,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799028000,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799031600,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799035200,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799038800,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799042400,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799046000,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799049600,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799053200,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799056800,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799060400,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799064000,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799067600,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799071200,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799074800,"succeeded":15,"processing":3,"failed":11,"unresolved":9},{"from":1799078400,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799082000,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799085600,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799089200,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799092800,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799096400,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799100000,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799103600,"succeeded":0,"processing":0,"failed":0,"unresolved":0}]},"open_items":{"total":9,"at_risk":[{"type":"payment_intent","currency":"usd","count":5,"amount":11700}],"data":[{"operation":"op_8ErkW8aLaBB566L6njAF6U3D5r","reference":"absent/recorded","type":"payment_intent","state":"absent","created":1799076478,"age":262801,"carried_forward":false,"amount":1500,"currency":"usd"},{"operation":"op_8ErkW8cNdvuU21obenENgRUPzq","reference":"review/recorded","type":"payment_intent","state":"review","created":1799076478,"age":262801,"carried_forward":false,"amount":null,"currency":null},{"operation":"op_8ErkW8h0xjrJFCkZWvwuHnSrZ7","reference":"absent/sent","type":"payment_intent","state":"absent","created":1799076478,"age":262801,"carried_forward":false,"amount":2000,"currency":"usd"},{"operation":"op_8ErkW8hotkttwZdnaKwVz8RN8f","reference":"review/sent","type":"payment_intent","state":"review","created":1799076478,"age":262801,"carried_forward":false,"amount":null,"currency":null},{"operation":"op_8ErkW8wfyJkbPxxfraFyti8NZ3","reference":"absent/gateway","type":"payment_intent","state":"absent","created":1799076478,"age":262801,"carried_forward":false,"amount":2500,"currency":"usd"},{"operation":"op_8ErkW91XBqlW7zRsbn9kupegYn","reference":"review/gateway","type":"payment_intent","state":"review","created":1799076478,"age":262801,"carried_forward":false,"amount":null,"currency":null},{"operation":"op_8ErkW92HrVNmkOTGZNQhwFZLuP","reference":"look-alike/recorded","type":"payment_intent","state":"review","created":1799076478,"age":262801,"carried_forward":false,"amount":2600,"currency":"usd"},{"operation":"op_8ErkW946FwqVBOAhGEX7MCB4c3","reference":"renamed/sent","type":"customer","state":"review","created":1799076478,"age":262801,"carried_forward":false,"amount":null,"currency":null},{"operation":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","reference":"released/sent","type":"payment_intent","state":"absent","created":1799076478,"age":262801,"carried_forward":false,"amount":3100,"currency":"usd"}]},"adjustments":{"total":0,"money":[],"data":[]},"server_errors":{"total":12,"failures":12,"replays":0,"by_ending":[{"state":"absent","resolved_by":"decision","count":1,"failures":1,"replays":0,"median_seconds":176401,"longest_seconds":176401},{"state":"absent","resolved_by":"object_list","count":4,"failures":4,"replays":0,"median_seconds":176401,"longest_seconds":176401},{"state":"executed","resolved_by":"decision","count":1,"failures":1,"replays":0,"median_seconds":176401,"longest_seconds":176401},{"state":"executed","resolved_by":"webhook","count":1,"failures":1,"replays":0,"median_seconds":0,"longest_seconds":0},{"state":"review","resolved_by":null,"count":5,"failures":5,"replays":0,"median_seconds":null,"longest_seconds":null}],"data":[{"operation":"op_8ErkW8aLaBB566L6njAF6U3D5r","reference":"absent/recorded","at":1799076478,"failures":1,"replays":0,"state":"absent","resolved_by":"object_list","seconds":176401,"amount":1500,"currency":"usd"},{"operation":"op_8ErkW8cNdvuU21obenENgRUPzq","reference":"review/recorded","at":1799076478,"failures":1,"replays":0,"state":"review","resolved_by":null,"seconds":null,"amount":null,"currency":null},{"operation":"op_8ErkW8h0xjrJFCkZWvwuHnSrZ7","reference":"absent/sent","at":1799076478,"failures":1,"replays":0,"state":"absent","resolved_by":"object_list","seconds":176401,"amount":2000,"currency":"usd"},{"operation":"op_8ErkW8hotkttwZdnaKwVz8RN8f","reference":"review/sent","at":1799076478,"failures":1,"replays":0,"state":"review","resolved_by":null,"seconds":null,"amount":null,"currency":null},{"operation":"op_8ErkW8wfyJkbPxxfraFyti8NZ3","reference":"absent/gateway","at":1799076478,"failures":1,"replays":0,"state":"absent","resolved_by":"object_list","seconds":176401,"amount":2500,"currency":"usd"},{"operation":"op_8ErkW91XBqlW7zRsbn9kupegYn","reference":"review/gateway","at":1799076478,"failures":1,"replays":0,"state":"review","resolved_by":null,"seconds":null,"amount":null,"currency":null},{"operation":"op_8ErkW92HrVNmkOTGZNQhwFZLuP","reference":"look-alike/recorded","at":1799076478,"failures":1,"replays":0,"state":"review","resolved_by":null,"seconds":null,"amount":2600,"currency":"usd"},{"operation":"op_8ErkW946FwqVBOAhGEX7MCB4c3","reference":"renamed/sent","at":1799076478,"failures":1,"replays":0,"state":"review","resolved_by":null,"seconds":null,"amount":null,"currency":null},{"operation":"op_8ErkW97KgB1JJSHZvK5dG0E6qm","reference":"repaired/sent","at":1799076478,"failures":1,"replays":0,"state":"executed","resolved_by":"webhook","seconds":0,"amount":2800,"currency":"usd"},{"operation":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","reference":"released/sent","at":1799076478,"failures":1,"replays":0,"state":"absent","resolved_by":"object_list","seconds":176401,"amount":3100,"currency":"usd"},{"operation":"op_8ErkW9ByuuB8VPc0DbLdWl76dl","reference":"declared-absent/sent","at":1799076478,"failures":1,"replays":0,"state":"absent","resolved_by":"decision","seconds":176401,"amount":3200,"currency":"usd"},{"operation":"op_8ErkW9CVERQGJOviB5Q3YXGeEi","reference":"declared-executed/sent","at":1799076478,"failures":1,"replays":0,"state":"executed","resolved_by":"decision","seconds":176401,"amount":3300,"currency":"usd"}]},"findings":{"total":2,"open":1,"data":[{"id" : "fnd_8ErkW9FPHQ9LhtgGnOl8CHHnLe", "object" : "finding", "kind" : "reversal", "operation" : "op_8ErkW9ECOvnbLBcCy9UusvzTR3", "stripe_object" : "re_SHbwkCLgT21ns1PktYDyh6M0", "message" : "re_SHbwkCLgT21ns1PktYDyh6M0 had succeeded, and has now failed.", "open" : true, "created" : 1799076478, "decided_at" : null, "decided_by" : null, "reason" : null},{"id" : "fnd_8ErkW9HWpFvhYhC3olGSmbXyyh", "object" : "finding", "kind" : "reversal", "operation" : "op_8ErkW9Gg48sXfLw90y6HyNkP0x", "stripe_object" : "re_wyrFUfyiPuaz7H9I5h5D5SJv", "message" : "re_wyrFUfyiPuaz7H9I5h5D5SJv had succeeded, and has now failed.", "open" : false, "created" : 1799076478, "decided_at" : 1799252879, "decided_by" : "admin", "reason" : "Seen with rkcs_test_SENSITIVE7."}]},"decisions":{"total":3,"data":[{"at":1799252879,"operation":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","reference":"released/sent","decision":"allow_replacement","stripe_object":null,"by":"admin","reason":"Checked in the Dashboard."},{"at":1799252879,"operation":"op_8ErkW9ByuuB8VPc0DbLdWl76dl","reference":"declared-absent/sent","decision":"absent","stripe_object":null,"by":"admin","reason":"Checked in the Dashboard."},{"at":1799252879,"operation":"op_8ErkW9CVERQGJOviB5Q3YXGeEi","reference":"declared-executed/sent","decision":"executed","stripe_object":"pi_HOPAXUM9UbRX4XoVK5Y8e0Ak","by":"admin","reason":"Checked in the Dashboard."}]},"missed_webhooks":{"total":0,"data":[]},"untracked":{"total":1,"money":[{"type":"payment","status":"succeeded","currency":"usd","count":1,"amount":2600}],"data":[{"id":"ch_ooqZvZtzO53YtJIpPhRwB4g6","type":"payment","payment_intent":"pi_LNfhrPSMNFBaSEqpTvCJYWHx","status":"succeeded","account":null,"created":1799076478,"amount":2600,"currency":"usd"}]},"fees":{"pending":0,"money":[{"currency":"usd","count":10,"amount":26100,"fee":1057,"fee_currency":"usd"}]},"payouts":{"total":0,"data":[]},"coverage":{"total":1,"incomplete":0,"data":[{"account":null,"path":"/v1/events","filters":"","complete":true,"missing_from":null,"missing_to":null,"error":null,"repair":null}]}}'),
	('rep_8ErkWEZWdy0FPNJv8xpLe9AHMA', 'daily', '2027-01-05 00:00:00+00', '2027-01-06 00:00:00+00', 'UTC', '2027-01-07 16:28:00.078+00', false, 10, '{"id":"rep_8ErkWEZWdy0FPNJv8xpLe9AHMA","object":"report","schedule":"daily","from":1799107200,"to":1799193600,"timezone":"UTC","period":"5 January 2027","created":1799339280,"can_close":false,"blocker_count":10,"blockers":[{"kind":"operation","id":"op_8ErkW8aLaBB566L6njAF6U3D5r","message":"absent/recorded is absent: nothing shows that Stripe ran it.","next_step":"Replace it, or record that it did not happen: closeout operations decide op_8ErkW8aLaBB566L6njAF6U3D5r --decision absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW8cNdvuU21obenENgRUPzq","message":"review/recorded needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW8cNdvuU21obenENgRUPzq --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW8h0xjrJFCkZWvwuHnSrZ7","message":"absent/sent is absent: nothing shows that Stripe ran it.","next_step":"Replace it, or record that it did not happen: closeout operations decide op_8ErkW8h0xjrJFCkZWvwuHnSrZ7 --decision absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW8hotkttwZdnaKwVz8RN8f","message":"review/sent needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW8hotkttwZdnaKwVz8RN8f --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW8wfyJkbPxxfraFyti8NZ3","message":"absent/gateway is absent: nothing shows that Stripe ran it.","next_step":"Replace it, or record that it did not happen: closeout operations decide op_8ErkW8wfyJkbPxxfraFyti8NZ3 --decision absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW91XBqlW7zRsbn9kupegYn","message":"review/gateway needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW91XBqlW7zRsbn9kupegYn --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW92HrVNmkOTGZNQhwFZLuP","message":"look-alike/recorded needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW92HrVNmkOTGZNQhwFZLuP --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW946FwqVBOAhGEX7MCB4c3","message":"renamed/sent needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW946FwqVBOAhGEX7MCB4c3 --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","message":"released/sent is absent: nothing shows that Stripe ran it.","next_step":"Replace it, or record that it did not happen: closeout operations decide op_8ErkW9BKt8VQ5Es1p4ZogPdTtz --decision absent --reason TEXT"},{"kind":"finding","id":"fnd_8ErkW9FPHQ9LhtgGnOl8CHHnLe","message":"An open finding (reversal): re_SHbwkCLgT21ns1PktYDyh6M0 had succeeded, and has now failed.","next_step":"Deal with it, then say how: closeout findings decide fnd_8ErkW9FPHQ9LhtgGnOl8CHHnLe --reason TEXT"}],"notes":["CLOSEOUT_IMPORT leaves out /v1/payment_intents, /v1/charges, /v1/refunds, /v1/disputes, /v1/transfers, /v1/payouts, /v1/balance_transactions, /v1/invoices. What they hold is known only from events, so an object that made no event is missing here. Balance transactions, which carry fees, make none."],"account":"acct_sim","livemode":false,"decimals":{"usd":2},"operations":{"total":0,"by_state":[],"money":[],"over_time":[{"from":1799107200,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799110800,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799114400,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799118000,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799121600,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799125200,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799128800,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799132400,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799136000,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799139600,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799143200,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799146800,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799150400,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799154000,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799157600,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799161200,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799164800,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799168400,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799172000,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799175600,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799179200,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799182800,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799186400,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799190000,"succeeded":0,"processing":0,"failed":0,"unresolved":0}]},"open_items":{"total":9,"at_risk":[{"type":"payment_intent","currency":"usd","count":5,"amount":11700}],"data":[{"operation":"op_8ErkW8aLaBB566L6njAF6U3D5r","reference":"absent/recorded","type":"payment_intent","state":"absent","created":1799076478,"age":262802,"carried_forward":true,"amount":1500,"currency":"usd"},{"operation":"op_8ErkW8cNdvuU21obenENgRUPzq","reference":"review/recorded","type":"payment_intent","state":"review","created":1799076478,"age":262802,"carried_forward":true,"amount":null,"currency":null},{"operation":"op_8ErkW8h0xjrJFCkZWvwuHnSrZ7","reference":"absent/sent","type":"payment_intent","state":"absent","created":1799076478,"age":262802,"carried_forward":true,"amount":2000,"currency":"usd"},{"operation":"op_8ErkW8hotkttwZdnaKwVz8RN8f","reference":"review/sent","type":"payment_intent","state":"review","created":1799076478,"age":262802,"carried_forward":true,"amount":null,"currency":null},{"operation":"op_8ErkW8wfyJkbPxxfraFyti8NZ3","reference":"absent/gateway","type":"payment_intent","state":"absent","created":1799076478,"age":262802,"carried_forward":true,"amount":2500,"currency":"usd"},{"operation":"op_8ErkW91XBqlW7zRsbn9kupegYn","reference":"review/gateway","type":"payment_intent","state":"review","created":1799076478,"age":262802,"carried_forward":true,"amount":null,"currency":null},{"operation":"op_8ErkW92HrVNmkOTGZNQhwFZLuP","reference":"look-alike/recorded","type":"payment_intent","state":"review","created":1799076478,"age":262802,"carried_forward":true,"amount":2600,"currency":"usd"},{"operation":"op_8ErkW946FwqVBOAhGEX7MCB4c3","reference":"renamed/sent","type":"customer","state":"review","created":1799076478,"age":262802,"carried_forward":true,"amount":null,"currency":null},{"operation":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","reference":"released/sent","type":"payment_intent","state":"absent","created":1799076478,"age":262802,"carried_forward":true,"amount":3100,"currency":"usd"}]},"adjustments":{"total":0,"money":[],"data":[]},"server_errors":{"total":0,"failures":0,"replays":0,"by_ending":[],"data":[]},"findings":{"total":2,"open":1,"data":[{"id" : "fnd_8ErkW9FPHQ9LhtgGnOl8CHHnLe", "object" : "finding", "kind" : "reversal", "operation" : "op_8ErkW9ECOvnbLBcCy9UusvzTR3", "stripe_object" : "re_SHbwkCLgT21ns1PktYDyh6M0", "message" : "re_SHbwkCLgT21ns1PktYDyh6M0 had succeeded, and has now failed.", "open" : true, "created" : 1799076478, "decided_at" : null, "decided_by" : null, "reason" : null},{"id" : "fnd_8ErkW9HWpFvhYhC3olGSmbXyyh", "object" : "finding", "kind" : "reversal", "operation" : "op_8ErkW9Gg48sXfLw90y6HyNkP0x", "stripe_object" : "re_wyrFUfyiPuaz7H9I5h5D5SJv", "message" : "re_wyrFUfyiPuaz7H9I5h5D5SJv had succeeded, and has now failed.", "open" : false, "created" : 1799076478, "decided_at" : 1799252879, "decided_by" : "admin", "reason" : "Seen with rkcs_test_SENSITIVE7."}]},"decisions":{"total":0,"data":[]},"missed_webhooks":{"total":0,"data":[]},"untracked":{"total":0,"money":[],"data":[]},"fees":{"pending":0,"money":[]},"payouts":{"total":0,"data":[]},"coverage":{"total":1,"incomplete":0,"data":[{"account":null,"path":"/v1/events","filters":"","complete":true,"missing_from":null,"missing_to":null,"error":null,"repair":null}]}}'),
	('rep_8ErkWEeYcawojNwdMPRzJpcwfj', 'on_demand', '2027-01-04 00:00:00+00', '2027-01-07 00:00:00+00', 'UTC', '2027-01-07 16:28:00.097+00', false, 10, '{"id":"rep_8ErkWEeYcawojNwdMPRzJpcwfj","object":"report","schedule":"on_demand","from":1799020800,"to":1799280000,"timezone":"UTC","period":"4 January 2027 to 6 January 2027","created":1799339280,"can_close":false,"blocker_count":10,"blockers":[{"kind":"operation","id":"op_8ErkW8aLaBB566L6njAF6U3D5r","message":"absent/recorded is absent: nothing shows that Stripe ran it.","next_step":"Replace it, or record that it did not happen: closeout operations decide op_8ErkW8aLaBB566L6njAF6U3D5r --decision absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW8cNdvuU21obenENgRUPzq","message":"review/recorded needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW8cNdvuU21obenENgRUPzq --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW8h0xjrJFCkZWvwuHnSrZ7","message":"absent/sent is absent: nothing shows that Stripe ran it.","next_step":"Replace it, or record that it did not happen: closeout operations decide op_8ErkW8h0xjrJFCkZWvwuHnSrZ7 --decision absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW8hotkttwZdnaKwVz8RN8f","message":"review/sent needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW8hotkttwZdnaKwVz8RN8f --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW8wfyJkbPxxfraFyti8NZ3","message":"absent/gateway is absent: nothing shows that Stripe ran it.","next_step":"Replace it, or record that it did not happen: closeout operations decide op_8ErkW8wfyJkbPxxfraFyti8NZ3 --decision absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW91XBqlW7zRsbn9kupegYn","message":"review/gateway needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW91XBqlW7zRsbn9kupegYn --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW92HrVNmkOTGZNQhwFZLuP","message":"look-alike/recorded needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW92HrVNmkOTGZNQhwFZLuP --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW946FwqVBOAhGEX7MCB4c3","message":"renamed/sent needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW946FwqVBOAhGEX7MCB4c3 --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","message":"released/sent is absent: nothing shows that Stripe ran it.","next_step":"Replace it, or record that it did not happen: closeout operations decide op_8ErkW9BKt8VQ5Es1p4ZogPdTtz --decision absent --reason TEXT"},{"kind":"finding","id":"fnd_8ErkW9FPHQ9LhtgGnOl8CHHnLe","message":"An open finding (reversal): re_SHbwkCLgT21ns1PktYDyh6M0 had succeeded, and has now failed.","next_step":"Deal with it, then say how: closeout findings decide fnd_8ErkW9FPHQ9LhtgGnOl8CHHnLe --reason TEXT"}],"notes":["CLOSEOUT_IMPORT leaves out /v1/payment_intents, /v1/charges, /v1/refunds, /v1/disputes, /v1/transfers, /v1/payouts, /v1/balance_transactions, /v1/invoices. What they hold is known only from events, so an object that made no event is missing here. Balance transactions, which carry fees, make none."],"account":"acct_sim","livemode":false,"decimals":{"usd":2},"operations":{"total":38,"by_state":[{"state":"absent","result":null,"count":5},{"state":"executed","result":"succeeded","count":15},{"state":"executed","result":"processing","count":3},{"state":"executed","result":"failed","count":6},{"state":"refused","result":null,"count":4},{"state":"review","result":null,"count":5}],"money":[{"type":"payment_intent","currency":"usd","state":"absent","result":null,"count":5,"amount":12300},{"type":"payment_intent","currency":"usd","state":"executed","result":"succeeded","count":9,"amount":23500},{"type":"payment_intent","currency":"usd","state":"executed","result":"processing","count":3,"amount":5100},{"type":"payment_intent","currency":"usd","state":"executed","result":"failed","count":4,"amount":8600},{"type":"payment_intent","currency":"usd","state":"refused","result":null,"count":3,"amount":3},{"type":"payment_intent","currency":"usd","state":"review","result":null,"count":1,"amount":2600},{"type":"refund","currency":"usd","state":"executed","result":"failed","count":2,"amount":6900}],"over_time":[{"from":1799020800,"succeeded":15,"processing":3,"failed":11,"unresolved":9},{"from":1799107200,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799193600,"succeeded":0,"processing":0,"failed":0,"unresolved":0}]},"open_items":{"total":9,"at_risk":[{"type":"payment_intent","currency":"usd","count":5,"amount":11700}],"data":[{"operation":"op_8ErkW8aLaBB566L6njAF6U3D5r","reference":"absent/recorded","type":"payment_intent","state":"absent","created":1799076478,"age":262802,"carried_forward":false,"amount":1500,"currency":"usd"},{"operation":"op_8ErkW8cNdvuU21obenENgRUPzq","reference":"review/recorded","type":"payment_intent","state":"review","created":1799076478,"age":262802,"carried_forward":false,"amount":null,"currency":null},{"operation":"op_8ErkW8h0xjrJFCkZWvwuHnSrZ7","reference":"absent/sent","type":"payment_intent","state":"absent","created":1799076478,"age":262802,"carried_forward":false,"amount":2000,"currency":"usd"},{"operation":"op_8ErkW8hotkttwZdnaKwVz8RN8f","reference":"review/sent","type":"payment_intent","state":"review","created":1799076478,"age":262802,"carried_forward":false,"amount":null,"currency":null},{"operation":"op_8ErkW8wfyJkbPxxfraFyti8NZ3","reference":"absent/gateway","type":"payment_intent","state":"absent","created":1799076478,"age":262802,"carried_forward":false,"amount":2500,"currency":"usd"},{"operation":"op_8ErkW91XBqlW7zRsbn9kupegYn","reference":"review/gateway","type":"payment_intent","state":"review","created":1799076478,"age":262802,"carried_forward":false,"amount":null,"currency":null},{"operation":"op_8ErkW92HrVNmkOTGZNQhwFZLuP","reference":"look-alike/recorded","type":"payment_intent","state":"review","created":1799076478,"age":262802,"carried_forward":false,"amount":2600,"currency":"usd"},{"operation":"op_8ErkW946FwqVBOAhGEX7MCB4c3","reference":"renamed/sent","type":"customer","state":"review","created":1799076478,"age":262802,"carried_forward":false,"amount":null,"currency":null},{"operation":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","reference":"released/sent","type":"payment_intent","state":"absent","created":1799076478,"age":262802,"carried_forward":false,"amount":3100,"currency":"usd"}]},"adjustments":{"total":0,"money":[],"data":[]},"server_errors":{"total":12,"failures":12,"replays":0,"by_ending":[{"state":"absent","resolved_by":"decision","count":1,"failures":1,"replays":0,"median_seconds":176401,"longest_seconds":176401},{"state":"absent","resolved_by":"object_list","count":4,"failures":4,"replays":0,"median_seconds":176401,"longest_seconds":176401},{"state":"executed","resolved_by":"decision","count":1,"failures":1,"replays":0,"median_seconds":176401,"longest_seconds":176401},{"state":"executed","resolved_by":"webhook","count":1,"failures":1,"replays":0,"median_seconds":0,"longest_seconds":0},{"state":"review","resolved_by":null,"count":5,"failures":5,"replays":0,"median_seconds":null,"longest_seconds":null}],"data":[{"operation":"op_8ErkW8aLaBB566L6njAF6U3D5r","reference":"absent/recorded","at":1799076478,"failures":1,"replays":0,"state":"absent","resolved_by":"object_list","seconds":176401,"amount":1500,"currency":"usd"},{"operation":"op_8ErkW8cNdvuU21obenENgRUPzq","reference":"review/recorded","at":1799076478,"failures":1,"replays":0,"state":"review","resolved_by":null,"seconds":null,"amount":null,"currency":null},{"operation":"op_8ErkW8h0xjrJFCkZWvwuHnSrZ7","reference":"absent/sent","at":1799076478,"failures":1,"replays":0,"state":"absent","resolved_by":"object_list","seconds":176401,"amount":2000,"currency":"usd"},{"operation":"op_8ErkW8hotkttwZdnaKwVz8RN8f","reference":"review/sent","at":1799076478,"failures":1,"replays":0,"state":"review","resolved_by":null,"seconds":null,"amount":null,"currency":null},{"operation":"op_8ErkW8wfyJkbPxxfraFyti8NZ3","reference":"absent/gateway","at":1799076478,"failures":1,"replays":0,"state":"absent","resolved_by":"object_list","seconds":176401,"amount":2500,"currency":"usd"},{"operation":"op_8ErkW91XBqlW7zRsbn9kupegYn","reference":"review/gateway","at":1799076478,"failures":1,"replays":0,"state":"review","resolved_by":null,"seconds":null,"amount":null,"currency":null},{"operation":"op_8ErkW92HrVNmkOTGZNQhwFZLuP","reference":"look-alike/recorded","at":1799076478,"failures":1,"replays":0,"state":"review","resolved_by":null,"seconds":null,"amount":2600,"currency":"usd"},{"operation":"op_8ErkW946FwqVBOAhGEX7MCB4c3","reference":"renamed/sent","at":1799076478,"failures":1,"replays":0,"state":"review","resolved_by":null,"seconds":null,"amount":null,"currency":null},{"operation":"op_8ErkW97KgB1JJSHZvK5dG0E6qm","reference":"repaired/sent","at":1799076478,"failures":1,"replays":0,"state":"executed","resolved_by":"webhook","seconds":0,"amount":2800,"currency":"usd"},{"operation":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","reference":"released/sent","at":1799076478,"failures":1,"replays":0,"state":"absent","resolved_by":"object_list","seconds":176401,"amount":3100,"currency":"usd"},{"operation":"op_8ErkW9ByuuB8VPc0DbLdWl76dl","reference":"declared-absent/sent","at":1799076478,"failures":1,"replays":0,"state":"absent","resolved_by":"decision","seconds":176401,"amount":3200,"currency":"usd"},{"operation":"op_8ErkW9CVERQGJOviB5Q3YXGeEi","reference":"declared-executed/sent","at":1799076478,"failures":1,"replays":0,"state":"executed","resolved_by":"decision","seconds":176401,"amount":3300,"currency":"usd"}]},"findings":{"total":2,"open":1,"data":[{"id" : "fnd_8ErkW9FPHQ9LhtgGnOl8CHHnLe", "object" : "finding", "kind" : "reversal", "operation" : "op_8ErkW9ECOvnbLBcCy9UusvzTR3", "stripe_object" : "re_SHbwkCLgT21ns1PktYDyh6M0", "message" : "re_SHbwkCLgT21ns1PktYDyh6M0 had succeeded, and has now failed.", "open" : true, "created" : 1799076478, "decided_at" : null, "decided_by" : null, "reason" : null},{"id" : "fnd_8ErkW9HWpFvhYhC3olGSmbXyyh", "object" : "finding", "kind" : "reversal", "operation" : "op_8ErkW9Gg48sXfLw90y6HyNkP0x", "stripe_object" : "re_wyrFUfyiPuaz7H9I5h5D5SJv", "message" : "re_wyrFUfyiPuaz7H9I5h5D5SJv had succeeded, and has now failed.", "open" : false, "created" : 1799076478, "decided_at" : 1799252879, "decided_by" : "admin", "reason" : "Seen with rkcs_test_SENSITIVE7."}]},"decisions":{"total":3,"data":[{"at":1799252879,"operation":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","reference":"released/sent","decision":"allow_replacement","stripe_object":null,"by":"admin","reason":"Checked in the Dashboard."},{"at":1799252879,"operation":"op_8ErkW9ByuuB8VPc0DbLdWl76dl","reference":"declared-absent/sent","decision":"absent","stripe_object":null,"by":"admin","reason":"Checked in the Dashboard."},{"at":1799252879,"operation":"op_8ErkW9CVERQGJOviB5Q3YXGeEi","reference":"declared-executed/sent","decision":"executed","stripe_object":"pi_HOPAXUM9UbRX4XoVK5Y8e0Ak","by":"admin","reason":"Checked in the Dashboard."}]},"missed_webhooks":{"total":0,"data":[]},"untracked":{"total":1,"money":[{"type":"payment","status":"succeeded","currency":"usd","count":1,"amount":2600}],"data":[{"id":"ch_ooqZvZtzO53YtJIpPhRwB4g6","type":"payment","payment_intent":"pi_LNfhrPSMNFBaSEqpTvCJYWHx","status":"succeeded","account":null,"created":1799076478,"amount":2600,"currency":"usd"}]},"fees":{"pending":0,"money":[{"currency":"usd","count":10,"amount":26100,"fee":1057,"fee_currency":"usd"}]},"payouts":{"total":0,"data":[]},"coverage":{"total":1,"incomplete":0,"data":[{"account":null,"path":"/v1/events","filters":"","complete":true,"missing_from":null,"missing_to":null,"error":null,"repair":null}]}}'),
	('rep_8ErkWEx0vWw3SfPNTbQcYchHAT', 'daily', '2027-01-06 00:00:00+00', '2027-01-07 00:00:00+00', 'UTC', '2027-01-07 16:28:00.168+00', false, 10, '{"id":"rep_8ErkWEx0vWw3SfPNTbQcYchHAT","object":"report","schedule":"daily","from":1799193600,"to":1799280000,"timezone":"UTC","period":"6 January 2027","created":1799339280,"can_close":false,"blocker_count":10,"blockers":[{"kind":"operation","id":"op_8ErkW8aLaBB566L6njAF6U3D5r","message":"absent/recorded is absent: nothing shows that Stripe ran it.","next_step":"Replace it, or record that it did not happen: closeout operations decide op_8ErkW8aLaBB566L6njAF6U3D5r --decision absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW8cNdvuU21obenENgRUPzq","message":"review/recorded needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW8cNdvuU21obenENgRUPzq --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW8h0xjrJFCkZWvwuHnSrZ7","message":"absent/sent is absent: nothing shows that Stripe ran it.","next_step":"Replace it, or record that it did not happen: closeout operations decide op_8ErkW8h0xjrJFCkZWvwuHnSrZ7 --decision absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW8hotkttwZdnaKwVz8RN8f","message":"review/sent needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW8hotkttwZdnaKwVz8RN8f --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW8wfyJkbPxxfraFyti8NZ3","message":"absent/gateway is absent: nothing shows that Stripe ran it.","next_step":"Replace it, or record that it did not happen: closeout operations decide op_8ErkW8wfyJkbPxxfraFyti8NZ3 --decision absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW91XBqlW7zRsbn9kupegYn","message":"review/gateway needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW91XBqlW7zRsbn9kupegYn --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW92HrVNmkOTGZNQhwFZLuP","message":"look-alike/recorded needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW92HrVNmkOTGZNQhwFZLuP --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW946FwqVBOAhGEX7MCB4c3","message":"renamed/sent needs review: Stripe''s lists cannot tell whether it ran.","next_step":"Look for it in Stripe''s Dashboard, then record what you found: closeout operations decide op_8ErkW946FwqVBOAhGEX7MCB4c3 --decision executed|absent --reason TEXT"},{"kind":"operation","id":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","message":"released/sent is absent: nothing shows that Stripe ran it.","next_step":"Replace it, or record that it did not happen: closeout operations decide op_8ErkW9BKt8VQ5Es1p4ZogPdTtz --decision absent --reason TEXT"},{"kind":"finding","id":"fnd_8ErkW9FPHQ9LhtgGnOl8CHHnLe","message":"An open finding (reversal): re_SHbwkCLgT21ns1PktYDyh6M0 had succeeded, and has now failed.","next_step":"Deal with it, then say how: closeout findings decide fnd_8ErkW9FPHQ9LhtgGnOl8CHHnLe --reason TEXT"}],"notes":["CLOSEOUT_IMPORT leaves out /v1/payment_intents, /v1/charges, /v1/refunds, /v1/disputes, /v1/transfers, /v1/payouts, /v1/balance_transactions, /v1/invoices. What they hold is known only from events, so an object that made no event is missing here. Balance transactions, which carry fees, make none."],"account":"acct_sim","livemode":false,"decimals":{"usd":2},"operations":{"total":0,"by_state":[],"money":[],"over_time":[{"from":1799193600,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799197200,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799200800,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799204400,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799208000,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799211600,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799215200,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799218800,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799222400,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799226000,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799229600,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799233200,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799236800,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799240400,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799244000,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799247600,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799251200,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799254800,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799258400,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799262000,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799265600,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799269200,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799272800,"succeeded":0,"processing":0,"failed":0,"unresolved":0},{"from":1799276400,"succeeded":0,"processing":0,"failed":0,"unresolved":0}]},"open_items":{"total":9,"at_risk":[{"type":"payment_intent","currency":"usd","count":5,"amount":11700}],"data":[{"operation":"op_8ErkW8aLaBB566L6njAF6U3D5r","reference":"absent/recorded","type":"payment_intent","state":"absent","created":1799076478,"age":262802,"carried_forward":true,"amount":1500,"currency":"usd"},{"operation":"op_8ErkW8cNdvuU21obenENgRUPzq","reference":"review/recorded","type":"payment_intent","state":"review","created":1799076478,"age":262802,"carried_forward":true,"amount":null,"currency":null},{"operation":"op_8ErkW8h0xjrJFCkZWvwuHnSrZ7","reference":"absent/sent","type":"payment_intent","state":"absent","created":1799076478,"age":262802,"carried_forward":true,"amount":2000,"currency":"usd"},{"operation":"op_8ErkW8hotkttwZdnaKwVz8RN8f","reference":"review/sent","type":"payment_intent","state":"review","created":1799076478,"age":262802,"carried_forward":true,"amount":null,"currency":null},{"operation":"op_8ErkW8wfyJkbPxxfraFyti8NZ3","reference":"absent/gateway","type":"payment_intent","state":"absent","created":1799076478,"age":262802,"carried_forward":true,"amount":2500,"currency":"usd"},{"operation":"op_8ErkW91XBqlW7zRsbn9kupegYn","reference":"review/gateway","type":"payment_intent","state":"review","created":1799076478,"age":262802,"carried_forward":true,"amount":null,"currency":null},{"operation":"op_8ErkW92HrVNmkOTGZNQhwFZLuP","reference":"look-alike/recorded","type":"payment_intent","state":"review","created":1799076478,"age":262802,"carried_forward":true,"amount":2600,"currency":"usd"},{"operation":"op_8ErkW946FwqVBOAhGEX7MCB4c3","reference":"renamed/sent","type":"customer","state":"review","created":1799076478,"age":262802,"carried_forward":true,"amount":null,"currency":null},{"operation":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","reference":"released/sent","type":"payment_intent","state":"absent","created":1799076478,"age":262802,"carried_forward":true,"amount":3100,"currency":"usd"}]},"adjustments":{"total":0,"money":[],"data":[]},"server_errors":{"total":0,"failures":0,"replays":0,"by_ending":[],"data":[]},"findings":{"total":2,"open":1,"data":[{"id" : "fnd_8ErkW9FPHQ9LhtgGnOl8CHHnLe", "object" : "finding", "kind" : "reversal", "operation" : "op_8ErkW9ECOvnbLBcCy9UusvzTR3", "stripe_object" : "re_SHbwkCLgT21ns1PktYDyh6M0", "message" : "re_SHbwkCLgT21ns1PktYDyh6M0 had succeeded, and has now failed.", "open" : true, "created" : 1799076478, "decided_at" : null, "decided_by" : null, "reason" : null},{"id" : "fnd_8ErkW9HWpFvhYhC3olGSmbXyyh", "object" : "finding", "kind" : "reversal", "operation" : "op_8ErkW9Gg48sXfLw90y6HyNkP0x", "stripe_object" : "re_wyrFUfyiPuaz7H9I5h5D5SJv", "message" : "re_wyrFUfyiPuaz7H9I5h5D5SJv had succeeded, and has now failed.", "open" : false, "created" : 1799076478, "decided_at" : 1799252879, "decided_by" : "admin", "reason" : "Seen with rkcs_test_SENSITIVE7."}]},"decisions":{"total":3,"data":[{"at":1799252879,"operation":"op_8ErkW9BKt8VQ5Es1p4ZogPdTtz","reference":"released/sent","decision":"allow_replacement","stripe_object":null,"by":"admin","reason":"Checked in the Dashboard."},{"at":1799252879,"operation":"op_8ErkW9ByuuB8VPc0DbLdWl76dl","reference":"declared-absent/sent","decision":"absent","stripe_object":null,"by":"admin","reason":"Checked in the Dashboard."},{"at":1799252879,"operation":"op_8ErkW9CVERQGJOviB5Q3YXGeEi","reference":"declared-executed/sent","decision":"executed","stripe_object":"pi_HOPAXUM9UbRX4XoVK5Y8e0Ak","by":"admin","reason":"Checked in the Dashboard."}]},"missed_webhooks":{"total":0,"data":[]},"untracked":{"total":0,"money":[],"data":[]},"fees":{"pending":0,"money":[]},"payouts":{"total":0,"data":[]},"coverage":{"total":1,"incomplete":0,"data":[{"account":null,"path":"/v1/events","filters":"","complete":true,"missing_from":null,"missing_to":null,"error":null,"repair":null}]}}');
INSERT INTO closeout.report_marks VALUES
	('rep_8ErkWD1fpmqLWY0N73LCftwpmN', 'op_8ErkW8aLaBB566L6njAF6U3D5r', 'absent'),
	('rep_8ErkWD1fpmqLWY0N73LCftwpmN', 'op_8ErkW8cNdvuU21obenENgRUPzq', 'review'),
	('rep_8ErkWD1fpmqLWY0N73LCftwpmN', 'op_8ErkW8h0xjrJFCkZWvwuHnSrZ7', 'absent'),
	('rep_8ErkWD1fpmqLWY0N73LCftwpmN', 'op_8ErkW8hotkttwZdnaKwVz8RN8f', 'review'),
	('rep_8ErkWD1fpmqLWY0N73LCftwpmN', 'op_8ErkW8wfyJkbPxxfraFyti8NZ3', 'absent'),
	('rep_8ErkWD1fpmqLWY0N73LCftwpmN', 'op_8ErkW91XBqlW7zRsbn9kupegYn', 'review'),
	('rep_8ErkWD1fpmqLWY0N73LCftwpmN', 'op_8ErkW92HrVNmkOTGZNQhwFZLuP', 'review'),
	('rep_8ErkWD1fpmqLWY0N73LCftwpmN', 'op_8ErkW946FwqVBOAhGEX7MCB4c3', 'review'),
	('rep_8ErkWD1fpmqLWY0N73LCftwpmN', 'op_8ErkW9BKt8VQ5Es1p4ZogPdTtz', 'absent'),
	('rep_8ErkWD1fpmqLWY0N73LCftwpmN', 'op_8ErkW9ByuuB8VPc0DbLdWl76dl', 'absent'),
	('rep_8ErkWD1fpmqLWY0N73LCftwpmN', 'op_8ErkW9CVERQGJOviB5Q3YXGeEi', 'succeeded'),
	('rep_8ErkWD1fpmqLWY0N73LCftwpmN', 're_SHbwkCLgT21ns1PktYDyh6M0', 'failed'),
	('rep_8ErkWD1fpmqLWY0N73LCftwpmN', 're_wyrFUfyiPuaz7H9I5h5D5SJv', 'failed'),
	('rep_8ErkWD1fpmqLWY0N73LCftwpmN', 'ch_4ltZKlW3AonKByyB3veFoLih', 'processing'),
	('rep_8ErkWD1fpmqLWY0N73LCftwpmN', 'ch_9T9Dh277J5nL3pFr89b9GEHN', 'processing'),
	('rep_8ErkWD1fpmqLWY0N73LCftwpmN', 'ch_cI8a6WoVdSgi74rDN5xG9mfx', 'processing'),
	('rep_8ErkWECa2rNrutcH4Guu7HkYIn', 're_SHbwkCLgT21ns1PktYDyh6M0', 'failed'),
	('rep_8ErkWECa2rNrutcH4Guu7HkYIn', 're_wyrFUfyiPuaz7H9I5h5D5SJv', 'failed'),
	('rep_8ErkWECa2rNrutcH4Guu7HkYIn', 'ch_4ltZKlW3AonKByyB3veFoLih', 'processing'),
	('rep_8ErkWECa2rNrutcH4Guu7HkYIn', 'ch_9T9Dh277J5nL3pFr89b9GEHN', 'processing'),
	('rep_8ErkWECa2rNrutcH4Guu7HkYIn', 'ch_cI8a6WoVdSgi74rDN5xG9mfx', 'processing'),
	('rep_8ErkWEZWdy0FPNJv8xpLe9AHMA', 'ch_4ltZKlW3AonKByyB3veFoLih', 'processing'),
	('rep_8ErkWEZWdy0FPNJv8xpLe9AHMA', 'ch_9T9Dh277J5nL3pFr89b9GEHN', 'processing'),
	('rep_8ErkWEZWdy0FPNJv8xpLe9AHMA', 'ch_cI8a6WoVdSgi74rDN5xG9mfx', 'processing'),
	('rep_8ErkWEeYcawojNwdMPRzJpcwfj', 're_SHbwkCLgT21ns1PktYDyh6M0', 'failed'),
	('rep_8ErkWEeYcawojNwdMPRzJpcwfj', 're_wyrFUfyiPuaz7H9I5h5D5SJv', 'failed'),
	('rep_8ErkWEeYcawojNwdMPRzJpcwfj', 'ch_4ltZKlW3AonKByyB3veFoLih', 'processing'),
	('rep_8ErkWEeYcawojNwdMPRzJpcwfj', 'ch_9T9Dh277J5nL3pFr89b9GEHN', 'processing'),
	('rep_8ErkWEeYcawojNwdMPRzJpcwfj', 'ch_cI8a6WoVdSgi74rDN5xG9mfx', 'processing'),
	('rep_8ErkWEx0vWw3SfPNTbQcYchHAT', 'ch_4ltZKlW3AonKByyB3veFoLih', 'processing'),
	('rep_8ErkWEx0vWw3SfPNTbQcYchHAT', 'ch_9T9Dh277J5nL3pFr89b9GEHN', 'processing'),
	('rep_8ErkWEx0vWw3SfPNTbQcYchHAT', 'ch_cI8a6WoVdSgi74rDN5xG9mfx', 'processing');
INSERT INTO closeout.report_schedules VALUES
	('daily', '2027-01-04 00:00:00+00');
INSERT INTO closeout.schedules VALUES
	('', '/v1/events', 1799339277, '2027-01-07 16:28:00.012+00', '2027-01-07 16:43:00.012+00', NULL, NULL, false);
INSERT INTO closeout.timeline OVERRIDING SYSTEM VALUE VALUES
	('op_8ErkW8O1OTaTsYclnkdA6OXTEh', 'event', 'evt_K0Zoe2JD0pgu6U62tC8PtUlo', '2027-01-04 15:27:58.615+00', 1, 'executed', 'processing', '{"source":"webhook","event":"evt_K0Zoe2JD0pgu6U62tC8PtUlo","event_type":"payment_intent.created","object":"pi_aCH200bZvXDFW5eE21JiE1Z2","object_type":"payment_intent","status":"requires_confirmation"}'),
	('op_8ErkW8O1OTaTsYclnkdA6OXTEh', 'related', 'ch_rA5nVLJuAwgggklOodU2PEMJ', '2027-01-04 15:27:58.617+00', 2, 'executed', 'processing', '{"source":"webhook","event":"evt_c63Dos6qETzcbKoceRd6Tna3","event_type":"charge.succeeded","object":"ch_rA5nVLJuAwgggklOodU2PEMJ","object_type":"charge","status":"succeeded"}'),
	('op_8ErkW8O1OTaTsYclnkdA6OXTEh', 'event', 'evt_ehFn4UaHTOfhwT8HaXgoF18H', '2027-01-04 15:27:58.617+00', 3, 'executed', 'succeeded', '{"source":"webhook","event":"evt_ehFn4UaHTOfhwT8HaXgoF18H","event_type":"payment_intent.succeeded","object":"pi_aCH200bZvXDFW5eE21JiE1Z2","object_type":"payment_intent","status":"succeeded"}'),
	('op_8ErkW8O1OTaTsYclnkdA6OXTEh', 'attempt', 'req_CXWwQzIgLaW793', '2027-01-04 15:27:58.621+00', 4, 'executed', 'succeeded', '{"outcome":"executed","status":200,"request_id":"req_CXWwQzIgLaW793","replayed":false,"object":"pi_aCH200bZvXDFW5eE21JiE1Z2","object_type":"payment_intent"}'),
	('op_8ErkW8TVPBoxrZs9J1NA1oehRG', 'event', 'evt_Zlt2IYFkqQvu0YHzM5lq0p6y', '2027-01-04 15:27:58.632+00', 5, 'executed', 'processing', '{"source":"webhook","event":"evt_Zlt2IYFkqQvu0YHzM5lq0p6y","event_type":"payment_intent.created","object":"pi_rETqfZq0ifkrCIgeAeGidTfB","object_type":"payment_intent","status":"requires_confirmation"}'),
	('op_8ErkW8TVPBoxrZs9J1NA1oehRG', 'related', 'ch_4ltZKlW3AonKByyB3veFoLih', '2027-01-04 15:27:58.632+00', 6, 'executed', 'processing', '{"source":"webhook","event":"evt_SUH9yV0R6PR7YGaD8rC4x4ts","event_type":"charge.pending","object":"ch_4ltZKlW3AonKByyB3veFoLih","object_type":"charge","status":"pending"}'),
	('op_8ErkW8TVPBoxrZs9J1NA1oehRG', 'event', 'evt_RQg6Kavc6IfgBM5mbGgGIU4c', '2027-01-04 15:27:58.632+00', 7, 'executed', 'processing', '{"source":"webhook","event":"evt_RQg6Kavc6IfgBM5mbGgGIU4c","event_type":"payment_intent.processing","object":"pi_rETqfZq0ifkrCIgeAeGidTfB","object_type":"payment_intent","status":"processing"}'),
	('op_8ErkW8TVPBoxrZs9J1NA1oehRG', 'attempt', 'req_bKxbuASOvUwIWt', '2027-01-04 15:27:58.633+00', 8, 'executed', 'processing', '{"outcome":"executed","status":200,"request_id":"req_bKxbuASOvUwIWt","replayed":false,"object":"pi_rETqfZq0ifkrCIgeAeGidTfB","object_type":"payment_intent"}'),
	('op_8ErkW8W3VoZaArwGtYiLmMukQ3', 'attempt', 'req_JghlCAbZazKtQp', '2027-01-04 15:27:58.639+00', 9, 'refused', NULL, '{"outcome":"refused","status":400,"request_id":"req_JghlCAbZazKtQp","replayed":false,"code":"amount_too_small","message":"Amount must be at least 50 minor units."}'),
	('op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp', 'event', 'evt_rWSaKsqBM4oHGTeRTh8AwgHn', '2027-01-04 15:27:58.643+00', 10, 'executed', 'processing', '{"source":"webhook","event":"evt_rWSaKsqBM4oHGTeRTh8AwgHn","event_type":"payment_intent.created","object":"pi_uhlr7TEvWtZgfmYedgMPhRZu","object_type":"payment_intent","status":"requires_confirmation"}'),
	('op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp', 'event', 'evt_IVZBR0eqJyDtP59Wquchhuyk', '2027-01-04 15:27:58.645+00', 11, 'executed', 'failed', '{"source":"webhook","event":"evt_IVZBR0eqJyDtP59Wquchhuyk","event_type":"payment_intent.payment_failed","object":"pi_uhlr7TEvWtZgfmYedgMPhRZu","object_type":"payment_intent","status":"requires_payment_method"}'),
	('op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp', 'related', 'ch_YYwBcndRG2ymrkL0oYOsc0ja', '2027-01-04 15:27:58.647+00', 12, 'executed', 'failed', '{"source":"webhook","event":"evt_VD9zPFIK2Au6Ggi00Nb1UaAe","event_type":"charge.failed","object":"ch_YYwBcndRG2ymrkL0oYOsc0ja","object_type":"charge","status":"failed"}'),
	('op_8ErkW8XfmMAbyEQ2rDcaqw9Rkp', 'attempt', 'req_wdr38ilynZzBLm', '2027-01-04 15:27:58.648+00', 13, 'executed', 'failed', '{"outcome":"executed","status":402,"request_id":"req_wdr38ilynZzBLm","replayed":false,"code":"card_declined","message":"Your card was declined.","object":"pi_uhlr7TEvWtZgfmYedgMPhRZu","object_type":"payment_intent"}'),
	('op_8ErkW8aLaBB566L6njAF6U3D5r', 'attempt', 'req_f3M0HBZuSK6kN8', '2027-01-04 15:27:58.654+00', 14, 'unknown', NULL, '{"outcome":"in_doubt","status":500,"request_id":"req_f3M0HBZuSK6kN8","replayed":false,"code":"api_error","message":"An unknown error occurred"}'),
	('op_8ErkW8cNdvuU21obenENgRUPzq', 'attempt', 'req_RwltVQaAmZkF3z', '2027-01-04 15:27:58.661+00', 15, 'unknown', NULL, '{"outcome":"in_doubt","status":500,"request_id":"req_RwltVQaAmZkF3z","replayed":false,"code":"api_error","message":"An unknown error occurred"}'),
	('op_8ErkW8dUT7sSAVfhrJ0cyFxBIq', 'event', 'evt_SU8CNTEz9hFU3gkOhXSUAty7', '2027-01-04 15:27:58.665+00', 16, 'executed', 'processing', '{"source":"webhook","event":"evt_SU8CNTEz9hFU3gkOhXSUAty7","event_type":"payment_intent.created","object":"pi_cIfya7UFDDGRhM2UHDPsOLgI","object_type":"payment_intent","status":"requires_confirmation"}'),
	('op_8ErkW8dUT7sSAVfhrJ0cyFxBIq', 'attempt', 'req_Mn01h4KHvtFp80', '2027-01-04 15:27:58.666+00', 17, 'executed', 'succeeded', '{"outcome":"executed","status":200,"request_id":"req_Mn01h4KHvtFp80","replayed":false,"object":"pi_cIfya7UFDDGRhM2UHDPsOLgI","object_type":"payment_intent"}'),
	('op_8ErkW8dUT7sSAVfhrJ0cyFxBIq', 'related', 'ch_msyZZ7DyePWWlqmNt3AnJ7sU', '2027-01-04 15:27:58.666+00', 18, 'executed', 'succeeded', '{"source":"webhook","event":"evt_ExVR7kiejRn2VbXDUk5R3nDJ","event_type":"charge.succeeded","object":"ch_msyZZ7DyePWWlqmNt3AnJ7sU","object_type":"charge","status":"succeeded"}'),
	('op_8ErkW8dUT7sSAVfhrJ0cyFxBIq', 'event', 'evt_2vOWPTZBdIig2HbMgAvtgTFj', '2027-01-04 15:27:58.666+00', 19, 'executed', 'succeeded', '{"source":"webhook","event":"evt_2vOWPTZBdIig2HbMgAvtgTFj","event_type":"payment_intent.succeeded","object":"pi_cIfya7UFDDGRhM2UHDPsOLgI","object_type":"payment_intent","status":"succeeded"}'),
	('op_8ErkW8egFzMARiWU10942kZDdY', 'event', 'evt_gVAEe8HVvkNnMIZj7hieUVEj', '2027-01-04 15:27:58.669+00', 20, 'executed', 'processing', '{"source":"webhook","event":"evt_gVAEe8HVvkNnMIZj7hieUVEj","event_type":"payment_intent.created","object":"pi_mdQRJ26kO1y3rm5wpMbAUMSu","object_type":"payment_intent","status":"requires_confirmation"}'),
	('op_8ErkW8egFzMARiWU10942kZDdY', 'attempt', 'req_eem8Kru0mqxHyt', '2027-01-04 15:27:58.669+00', 21, 'executed', 'processing', '{"outcome":"executed","status":200,"request_id":"req_eem8Kru0mqxHyt","replayed":false,"object":"pi_mdQRJ26kO1y3rm5wpMbAUMSu","object_type":"payment_intent"}'),
	('op_8ErkW8egFzMARiWU10942kZDdY', 'related', 'ch_9T9Dh277J5nL3pFr89b9GEHN', '2027-01-04 15:27:58.669+00', 22, 'executed', 'processing', '{"source":"webhook","event":"evt_oGzVWKbNzI1TETRcz6AStqOW","event_type":"charge.pending","object":"ch_9T9Dh277J5nL3pFr89b9GEHN","object_type":"charge","status":"pending"}'),
	('op_8ErkW8egFzMARiWU10942kZDdY', 'event', 'evt_Ni6xQfmle8IpawpPAXxLo4Yu', '2027-01-04 15:27:58.669+00', 23, 'executed', 'processing', '{"source":"webhook","event":"evt_Ni6xQfmle8IpawpPAXxLo4Yu","event_type":"payment_intent.processing","object":"pi_mdQRJ26kO1y3rm5wpMbAUMSu","object_type":"payment_intent","status":"processing"}'),
	('op_8ErkW8fVYqAhCecF0QOUnLNjsX', 'attempt', 'req_scoBrC2JqsFGWP', '2027-01-04 15:27:58.672+00', 24, 'refused', NULL, '{"outcome":"refused","status":400,"request_id":"req_scoBrC2JqsFGWP","replayed":false,"code":"amount_too_small","message":"Amount must be at least 50 minor units."}'),
	('op_8ErkW8g1ejK4KetHgh0wkOK7xk', 'event', 'evt_pWP7u0fT6vPsP9uLyeM7WBiN', '2027-01-04 15:27:58.674+00', 25, 'executed', 'processing', '{"source":"webhook","event":"evt_pWP7u0fT6vPsP9uLyeM7WBiN","event_type":"payment_intent.created","object":"pi_15AiKHAuh0nbspPuypn3WX8V","object_type":"payment_intent","status":"requires_confirmation"}'),
	('op_8ErkW8g1ejK4KetHgh0wkOK7xk', 'attempt', 'req_Uc7ZmgLGJELm8T', '2027-01-04 15:27:58.674+00', 26, 'executed', 'failed', '{"outcome":"executed","status":402,"request_id":"req_Uc7ZmgLGJELm8T","replayed":false,"code":"card_declined","message":"Your card was declined.","object":"pi_15AiKHAuh0nbspPuypn3WX8V","object_type":"payment_intent"}'),
	('op_8ErkW8g1ejK4KetHgh0wkOK7xk', 'related', 'ch_TZskiGz2kZJ3xyurD278Ep1S', '2027-01-04 15:27:58.674+00', 27, 'executed', 'failed', '{"source":"webhook","event":"evt_nS8xehlGIDmpz5DBCyDgf1Wo","event_type":"charge.failed","object":"ch_TZskiGz2kZJ3xyurD278Ep1S","object_type":"charge","status":"failed"}'),
	('op_8ErkW8g1ejK4KetHgh0wkOK7xk', 'event', 'evt_PWiUg495NDilwNJE5EaU9YTW', '2027-01-04 15:27:58.674+00', 28, 'executed', 'failed', '{"source":"webhook","event":"evt_PWiUg495NDilwNJE5EaU9YTW","event_type":"payment_intent.payment_failed","object":"pi_15AiKHAuh0nbspPuypn3WX8V","object_type":"payment_intent","status":"requires_payment_method"}'),
	('op_8ErkW8h0xjrJFCkZWvwuHnSrZ7', 'attempt', 'req_7vkGh8rByPvrOc', '2027-01-04 15:27:58.677+00', 29, 'unknown', NULL, '{"outcome":"stays_in_doubt","status":500,"request_id":"req_7vkGh8rByPvrOc","replayed":false,"code":"api_error","message":"An unknown error occurred"}'),
	('op_8ErkW8hotkttwZdnaKwVz8RN8f', 'attempt', 'req_KpC2x4zr9k2VWs', '2027-01-04 15:27:58.68+00', 30, 'unknown', NULL, '{"outcome":"stays_in_doubt","status":500,"request_id":"req_KpC2x4zr9k2VWs","replayed":false,"code":"api_error","message":"An unknown error occurred"}'),
	('op_8ErkW8imnLNE6OzNYjwtcaFLjZ', 'attempt', 'req_5586eljZqjvmtB', '2027-01-04 15:27:58.685+00', 31, 'executed', 'succeeded', '{"outcome":"executed","status":200,"request_id":"req_5586eljZqjvmtB","replayed":false,"object":"pi_ijlnAkZtEjm0WdOGdOypmIPS","object_type":"payment_intent"}'),
	('op_8ErkW8imnLNE6OzNYjwtcaFLjZ', 'event', 'evt_cg6urxQYIlbLYZtaW81ek807', '2027-01-04 15:27:58.685+00', 32, 'executed', 'succeeded', '{"source":"webhook","event":"evt_cg6urxQYIlbLYZtaW81ek807","event_type":"payment_intent.created","object":"pi_ijlnAkZtEjm0WdOGdOypmIPS","object_type":"payment_intent","status":"requires_confirmation"}'),
	('op_8ErkW8imnLNE6OzNYjwtcaFLjZ', 'related', 'ch_KcSjqVx3GOSehXbH3T7MIoz7', '2027-01-04 15:27:58.687+00', 33, 'executed', 'succeeded', '{"source":"webhook","event":"evt_nlbJoXp8crijCIwrieQZv3FI","event_type":"charge.succeeded","object":"ch_KcSjqVx3GOSehXbH3T7MIoz7","object_type":"charge","status":"succeeded"}'),
	('op_8ErkW8imnLNE6OzNYjwtcaFLjZ', 'event', 'evt_7hdSsmmXHOeQmYDh60hRhlXC', '2027-01-04 15:27:58.687+00', 34, 'executed', 'succeeded', '{"source":"webhook","event":"evt_7hdSsmmXHOeQmYDh60hRhlXC","event_type":"payment_intent.succeeded","object":"pi_ijlnAkZtEjm0WdOGdOypmIPS","object_type":"payment_intent","status":"succeeded"}'),
	('op_8ErkW8jxrxwW48GaAMpIeVdF4H', 'event', 'evt_lIMc9D4rNGX1t4R22HjO0jBH', '2027-01-04 15:27:58.689+00', 35, 'executed', 'processing', '{"source":"webhook","event":"evt_lIMc9D4rNGX1t4R22HjO0jBH","event_type":"payment_intent.created","object":"pi_Veu397Xohz8wwFnweTlkkvRy","object_type":"payment_intent","status":"requires_confirmation"}'),
	('op_8ErkW8jxrxwW48GaAMpIeVdF4H', 'related', 'ch_cI8a6WoVdSgi74rDN5xG9mfx', '2027-01-04 15:27:58.689+00', 36, 'executed', 'processing', '{"source":"webhook","event":"evt_ZXalZjbu0BB5WAwTAw4SiIwS","event_type":"charge.pending","object":"ch_cI8a6WoVdSgi74rDN5xG9mfx","object_type":"charge","status":"pending"}'),
	('op_8ErkW8jxrxwW48GaAMpIeVdF4H', 'event', 'evt_t2p5Y3kaZTiYlGAjqbUO0B1A', '2027-01-04 15:27:58.692+00', 37, 'executed', 'processing', '{"source":"webhook","event":"evt_t2p5Y3kaZTiYlGAjqbUO0B1A","event_type":"payment_intent.processing","object":"pi_Veu397Xohz8wwFnweTlkkvRy","object_type":"payment_intent","status":"processing"}'),
	('op_8ErkW8jxrxwW48GaAMpIeVdF4H', 'attempt', 'req_6SL2bG5dOhMUbt', '2027-01-04 15:27:58.693+00', 38, 'executed', 'processing', '{"outcome":"executed","status":200,"request_id":"req_6SL2bG5dOhMUbt","replayed":false,"object":"pi_Veu397Xohz8wwFnweTlkkvRy","object_type":"payment_intent"}'),
	('op_8ErkW8m3BzHOAJ1MIgHAvm8VIu', 'attempt', 'req_In6thWVzNjUFZQ', '2027-01-04 15:27:58.697+00', 39, 'refused', NULL, '{"outcome":"refused","status":400,"request_id":"req_In6thWVzNjUFZQ","replayed":false,"code":"amount_too_small","message":"Amount must be at least 50 minor units."}'),
	('op_8ErkW8meyHm9bHkORnXWwIokho', 'event', 'evt_hwrG5nvmZTPv6CIayRoiXb4v', '2027-01-04 15:27:58.708+00', 40, 'executed', 'processing', '{"source":"webhook","event":"evt_hwrG5nvmZTPv6CIayRoiXb4v","event_type":"payment_intent.created","object":"pi_3EeGVLaAVI7pBvAd3vpQhTbj","object_type":"payment_intent","status":"requires_confirmation"}'),
	('op_8ErkW8meyHm9bHkORnXWwIokho', 'related', 'ch_o7B8eC5P5jFHjWzlwMn4Tx3j', '2027-01-04 15:27:58.71+00', 41, 'executed', 'processing', '{"source":"webhook","event":"evt_wRR1fEwEgBiiK4xh6boxodbW","event_type":"charge.failed","object":"ch_o7B8eC5P5jFHjWzlwMn4Tx3j","object_type":"charge","status":"failed"}'),
	('op_8ErkW8meyHm9bHkORnXWwIokho', 'event', 'evt_s3LJybmHMI3gOL0MSSWbNjkN', '2027-01-04 15:27:58.71+00', 42, 'executed', 'failed', '{"source":"webhook","event":"evt_s3LJybmHMI3gOL0MSSWbNjkN","event_type":"payment_intent.payment_failed","object":"pi_3EeGVLaAVI7pBvAd3vpQhTbj","object_type":"payment_intent","status":"requires_payment_method"}'),
	('op_8ErkWFZQDuyMavXSsGIQToT0I9', 'attempt', 'req_o9QImRcdY3oD0N', '2027-01-07 16:28:00.763+00', 304, 'pending', NULL, '{"outcome":"nothing_learned","status":429,"request_id":"req_o9QImRcdY3oD0N","replayed":false,"code":"rate_limit","message":"Request rate limit exceeded."}'),
	('op_8ErkWFfkkoXbQfwWOmnrEh4Di1', 'attempt', 'att_8ErkWK3iBnpwB3MsdPw8jlfWOq', '2027-01-07 16:28:01.385+00', 305, 'unknown', NULL, '{"outcome":"in_doubt","status":502,"request_id":null,"replayed":false}'),
	('op_8ErkWFZQDuyMavXSsGIQToT0I9', 'attempt', 'req_F6h3ATe8OdPT7j', '2027-01-07 16:28:01.627+00', 306, 'pending', NULL, '{"outcome":"nothing_learned","status":429,"request_id":"req_F6h3ATe8OdPT7j","replayed":false,"code":"rate_limit","message":"Request rate limit exceeded."}'),
	('op_8ErkWFMrrlMfo1q4nB1ew3jig1', 'attempt', 'att_8ErkWL4YuRzvUgjYfERPglZnuy', '2027-01-07 16:28:01.627+00', 307, 'unknown', NULL, '{"outcome":"in_doubt","status":502,"request_id":null,"replayed":false}'),
	('op_8ErkWFHHz62BZHxX9MwVoJw590', 'attempt', 'req_YNdtMW9O7Gd0Pr', '2027-01-07 16:28:01.88+00', 308, 'pending', NULL, '{"outcome":"nothing_learned","status":429,"request_id":"req_YNdtMW9O7Gd0Pr","replayed":false,"code":"rate_limit","message":"Request rate limit exceeded."}'),
	('op_8ErkWFfkkoXbQfwWOmnrEh4Di1', 'attempt', 'att_8ErkWPqFBn3v0oY3Qsa37QP3s5', '2027-01-07 16:28:02.764+00', 312, 'unknown', NULL, '{"outcome":"in_doubt","status":502,"request_id":null,"replayed":false}'),
	('op_8ErkWFMrrlMfo1q4nB1ew3jig1', 'attempt', 'att_8ErkWRcAUEBrcND00rEnFSL5DS', '2027-01-07 16:28:03.186+00', 313, 'unknown', NULL, '{"outcome":"in_doubt","status":502,"request_id":null,"replayed":false}'),
	('op_8ErkWFZQDuyMavXSsGIQToT0I9', 'attempt', 'req_u9jkBHUMjBjIUP', '2027-01-07 16:28:03.622+00', 314, 'pending', NULL, '{"outcome":"nothing_learned","status":429,"request_id":"req_u9jkBHUMjBjIUP","replayed":false,"code":"rate_limit","message":"Request rate limit exceeded."}'),
	('op_8ErkWFHHz62BZHxX9MwVoJw590', 'attempt', 'req_f7gkUcKnAE8cNI', '2027-01-07 16:28:03.847+00', 315, 'pending', NULL, '{"outcome":"nothing_learned","status":429,"request_id":"req_f7gkUcKnAE8cNI","replayed":false,"code":"rate_limit","message":"Request rate limit exceeded."}'),
	('op_8ErkWFMrrlMfo1q4nB1ew3jig1', 'attempt', 'att_8ErkWbZ5k9Yc6EG63o5xfIHNLC', '2027-01-07 16:28:05.558+00', 320, 'unknown', NULL, '{"outcome":"in_doubt","status":502,"request_id":null,"replayed":false}'),
	('op_8ErkWFfkkoXbQfwWOmnrEh4Di1', 'attempt', 'att_8ErkWftTCPhYa05tqKRefd2edF', '2027-01-07 16:28:06.589+00', 321, 'unknown', NULL, '{"outcome":"in_doubt","status":502,"request_id":null,"replayed":false}'),
	('op_8ErkW8meyHm9bHkORnXWwIokho', 'attempt', 'req_26dZCSNyJqgJhy', '2027-01-04 15:27:58.716+00', 43, 'executed', 'failed', '{"outcome":"executed","status":402,"request_id":"req_26dZCSNyJqgJhy","replayed":false,"code":"card_declined","message":"Your card was declined.","object":"pi_3EeGVLaAVI7pBvAd3vpQhTbj","object_type":"payment_intent"}'),
	('op_8ErkW8wfyJkbPxxfraFyti8NZ3', 'attempt', 'req_imxNhAcsrBU5Ql', '2027-01-04 15:27:58.745+00', 44, 'unknown', NULL, '{"outcome":"stays_in_doubt","status":500,"request_id":"req_imxNhAcsrBU5Ql","replayed":false,"code":"api_error","message":"An unknown error occurred"}'),
	('op_8ErkW91XBqlW7zRsbn9kupegYn', 'attempt', 'req_KAoLKii2ZuqOMT', '2027-01-04 15:27:58.757+00', 45, 'unknown', NULL, '{"outcome":"stays_in_doubt","status":500,"request_id":"req_KAoLKii2ZuqOMT","replayed":false,"code":"api_error","message":"An unknown error occurred"}'),
	('op_8ErkW92HrVNmkOTGZNQhwFZLuP', 'attempt', 'req_NoBsmaRqcLXK2h', '2027-01-04 15:27:58.761+00', 46, 'unknown', NULL, '{"outcome":"in_doubt","status":500,"request_id":"req_NoBsmaRqcLXK2h","replayed":false,"code":"api_error","message":"An unknown error occurred"}'),
	('op_8ErkW946FwqVBOAhGEX7MCB4c3', 'attempt', 'req_qytjFZbkt5Hywm', '2027-01-04 15:27:58.766+00', 47, 'unknown', NULL, '{"outcome":"stays_in_doubt","status":500,"request_id":"req_qytjFZbkt5Hywm","replayed":false,"code":"api_error","message":"An unknown error occurred"}'),
	('own-id-1', 'event', 'evt_h35Cp2EdPoNlNigbfarAhYtW', '2027-01-04 15:27:58.77+00', 48, 'executed', 'processing', '{"source":"webhook","event":"evt_h35Cp2EdPoNlNigbfarAhYtW","event_type":"payment_intent.created","object":"pi_gNISNqfP70tQF4NLv7gaLD2m","object_type":"payment_intent","status":"requires_confirmation"}'),
	('own-id-1', 'related', 'ch_dofbjiyBx3IfYrqgepcTKARV', '2027-01-04 15:27:58.771+00', 49, 'executed', 'processing', '{"source":"webhook","event":"evt_79uxXfVAQ5w6VMlhcsfqrdjd","event_type":"charge.succeeded","object":"ch_dofbjiyBx3IfYrqgepcTKARV","object_type":"charge","status":"succeeded"}'),
	('own-id-1', 'event', 'evt_gjveDSnkXHpZREgNn3jNrHsM', '2027-01-04 15:27:58.771+00', 50, 'executed', 'succeeded', '{"source":"webhook","event":"evt_gjveDSnkXHpZREgNn3jNrHsM","event_type":"payment_intent.succeeded","object":"pi_gNISNqfP70tQF4NLv7gaLD2m","object_type":"payment_intent","status":"succeeded"}'),
	('own-id-1', 'attempt', 'req_PwUpYBKZzxEnBA', '2027-01-04 15:27:58.772+00', 51, 'executed', 'succeeded', '{"outcome":"executed","status":200,"request_id":"req_PwUpYBKZzxEnBA","replayed":false,"object":"pi_gNISNqfP70tQF4NLv7gaLD2m","object_type":"payment_intent"}'),
	('op_8ErkW97KgB1JJSHZvK5dG0E6qm', 'event', 'evt_md0sAg7JvxqsMbHkyTu8OsNh', '2027-01-04 15:27:58.779+00', 52, 'executed', 'processing', '{"source":"webhook","event":"evt_md0sAg7JvxqsMbHkyTu8OsNh","event_type":"payment_intent.created","object":"pi_SZ5Qcr27lrfGkH3G5YBT74H4","object_type":"payment_intent","status":"requires_confirmation"}'),
	('op_8ErkW97KgB1JJSHZvK5dG0E6qm', 'related', 'ch_OMvkylobDYiGzwsEffYk2xUG', '2027-01-04 15:27:58.78+00', 53, 'executed', 'processing', '{"source":"webhook","event":"evt_XsLDNEZR8i1M8YfOSw4schUe","event_type":"charge.succeeded","object":"ch_OMvkylobDYiGzwsEffYk2xUG","object_type":"charge","status":"succeeded"}'),
	('op_8ErkW97KgB1JJSHZvK5dG0E6qm', 'attempt', 'req_1bVETf6XBATCgM', '2027-01-04 15:27:58.78+00', 54, 'executed', 'processing', '{"outcome":"stays_in_doubt","status":500,"request_id":"req_1bVETf6XBATCgM","replayed":false,"code":"api_error","message":"An unknown error occurred"}'),
	('op_8ErkW97KgB1JJSHZvK5dG0E6qm', 'event', 'evt_s5lmL4U4Gn2wYn6AvcPqZ0AQ', '2027-01-04 15:27:58.78+00', 55, 'executed', 'succeeded', '{"source":"webhook","event":"evt_s5lmL4U4Gn2wYn6AvcPqZ0AQ","event_type":"payment_intent.succeeded","object":"pi_SZ5Qcr27lrfGkH3G5YBT74H4","object_type":"payment_intent","status":"succeeded"}'),
	('op_8ErkW98qxhQ1lZefBDZ6KYSrFQ', 'event', 'evt_ZEP70L8ivUNkeAIh2E6uiRni', '2027-01-04 15:27:58.785+00', 56, 'executed', 'processing', '{"source":"webhook","event":"evt_ZEP70L8ivUNkeAIh2E6uiRni","event_type":"payment_intent.created","object":"pi_LRnnfYgRObpYIQpQzNkuVjlP","object_type":"payment_intent","status":"requires_confirmation"}'),
	('op_8ErkW98qxhQ1lZefBDZ6KYSrFQ', 'attempt', 'req_ZOXtqHgpxxgTZt', '2027-01-04 15:27:58.785+00', 57, 'executed', 'failed', '{"outcome":"executed","status":402,"request_id":"req_ZOXtqHgpxxgTZt","replayed":false,"code":"card_declined","message":"Your card was declined.","object":"pi_LRnnfYgRObpYIQpQzNkuVjlP","object_type":"payment_intent"}'),
	('op_8ErkW98qxhQ1lZefBDZ6KYSrFQ', 'related', 'ch_03NEIifdyWPZrnykBJpSS1zQ', '2027-01-04 15:27:58.785+00', 58, 'executed', 'failed', '{"source":"webhook","event":"evt_VhsVYkLP4abQSsNIuLtDuVJs","event_type":"charge.failed","object":"ch_03NEIifdyWPZrnykBJpSS1zQ","object_type":"charge","status":"failed"}'),
	('op_8ErkW98qxhQ1lZefBDZ6KYSrFQ', 'event', 'evt_JEnsZgjYeau3D6EtZ2uH0Te4', '2027-01-04 15:27:58.785+00', 59, 'executed', 'failed', '{"source":"webhook","event":"evt_JEnsZgjYeau3D6EtZ2uH0Te4","event_type":"payment_intent.payment_failed","object":"pi_LRnnfYgRObpYIQpQzNkuVjlP","object_type":"payment_intent","status":"requires_payment_method"}'),
	('op_8ErkW98qxhQ1lZefBDZ6KYSrFQ', 'superseded', '', '2027-01-04 15:27:58.787+00', 60, 'executed', 'failed', '{"by":"op_8ErkW99bg78dB4sastmPnKKj9O"}'),
	('op_8ErkW99bg78dB4sastmPnKKj9O', 'event', 'evt_tqXXmm8XIJZjCjl4PO4yhmq7', '2027-01-04 15:27:58.789+00', 61, 'executed', 'processing', '{"source":"webhook","event":"evt_tqXXmm8XIJZjCjl4PO4yhmq7","event_type":"payment_intent.created","object":"pi_Xa1qNwjava62cZZ9pb0wGN3D","object_type":"payment_intent","status":"requires_confirmation"}'),
	('op_8ErkW99bg78dB4sastmPnKKj9O', 'attempt', 'req_FaCFKCgB6FAJBQ', '2027-01-04 15:27:58.791+00', 62, 'executed', 'succeeded', '{"outcome":"executed","status":200,"request_id":"req_FaCFKCgB6FAJBQ","replayed":false,"object":"pi_Xa1qNwjava62cZZ9pb0wGN3D","object_type":"payment_intent"}'),
	('op_8ErkW99bg78dB4sastmPnKKj9O', 'related', 'ch_R3oWDYK5piLjwvgA8uo8AXig', '2027-01-04 15:27:58.791+00', 63, 'executed', 'succeeded', '{"source":"webhook","event":"evt_sFA25S4Lvd3Ymn656WmI3cu2","event_type":"charge.succeeded","object":"ch_R3oWDYK5piLjwvgA8uo8AXig","object_type":"charge","status":"succeeded"}'),
	('op_8ErkW99bg78dB4sastmPnKKj9O', 'event', 'evt_5GgK2HKFsmqnEMc1Mo9bJUXS', '2027-01-04 15:27:58.791+00', 64, 'executed', 'succeeded', '{"source":"webhook","event":"evt_5GgK2HKFsmqnEMc1Mo9bJUXS","event_type":"payment_intent.succeeded","object":"pi_Xa1qNwjava62cZZ9pb0wGN3D","object_type":"payment_intent","status":"succeeded"}'),
	('op_8ErkW9BKt8VQ5Es1p4ZogPdTtz', 'attempt', 'req_H0qqN7Jwc6r7uN', '2027-01-04 15:27:58.794+00', 65, 'unknown', NULL, '{"outcome":"stays_in_doubt","status":500,"request_id":"req_H0qqN7Jwc6r7uN","replayed":false,"code":"api_error","message":"An unknown error occurred"}'),
	('op_8ErkW9ByuuB8VPc0DbLdWl76dl', 'attempt', 'req_Q9nZLHspOZSIWs', '2027-01-04 15:27:58.796+00', 66, 'unknown', NULL, '{"outcome":"stays_in_doubt","status":500,"request_id":"req_Q9nZLHspOZSIWs","replayed":false,"code":"api_error","message":"An unknown error occurred"}'),
	('op_8ErkW9CVERQGJOviB5Q3YXGeEi', 'attempt', 'req_LzcTFmLUijhdP0', '2027-01-04 15:27:58.798+00', 67, 'unknown', NULL, '{"outcome":"stays_in_doubt","status":500,"request_id":"req_LzcTFmLUijhdP0","replayed":false,"code":"api_error","message":"An unknown error occurred"}'),
	('op_8ErkW9D9Sf9LewUzJvHyKf90a2', 'event', 'evt_5qfmU6WzJYASuW2mt8wCQ0TC', '2027-01-04 15:27:58.801+00', 68, 'executed', 'processing', '{"source":"webhook","event":"evt_5qfmU6WzJYASuW2mt8wCQ0TC","event_type":"payment_intent.created","object":"pi_l9i8mvcjD8N1egGeWyqCsrL5","object_type":"payment_intent","status":"requires_confirmation"}'),
	('op_8ErkW9D9Sf9LewUzJvHyKf90a2', 'attempt', 'req_CjTSGBhQmKB8iW', '2027-01-04 15:27:58.802+00', 69, 'executed', 'succeeded', '{"outcome":"executed","status":200,"request_id":"req_CjTSGBhQmKB8iW","replayed":false,"object":"pi_l9i8mvcjD8N1egGeWyqCsrL5","object_type":"payment_intent"}'),
	('op_8ErkW9D9Sf9LewUzJvHyKf90a2', 'related', 'ch_7mJgQYgn2rBb8FTs1L7H6DDy', '2027-01-04 15:27:58.802+00', 70, 'executed', 'succeeded', '{"source":"webhook","event":"evt_uZYlW8xDNT2mQUYTC1QNeNXG","event_type":"charge.succeeded","object":"ch_7mJgQYgn2rBb8FTs1L7H6DDy","object_type":"charge","status":"succeeded"}'),
	('op_8ErkW9D9Sf9LewUzJvHyKf90a2', 'event', 'evt_fj5cwlijSoHuGK6565wAfWqj', '2027-01-04 15:27:58.802+00', 71, 'executed', 'succeeded', '{"source":"webhook","event":"evt_fj5cwlijSoHuGK6565wAfWqj","event_type":"payment_intent.succeeded","object":"pi_l9i8mvcjD8N1egGeWyqCsrL5","object_type":"payment_intent","status":"succeeded"}'),
	('op_8ErkW9ECOvnbLBcCy9UusvzTR3', 'attempt', 'req_4KqvXEzsIjBxuZ', '2027-01-04 15:27:58.806+00', 72, 'executed', 'succeeded', '{"outcome":"executed","status":200,"request_id":"req_4KqvXEzsIjBxuZ","replayed":false,"object":"re_SHbwkCLgT21ns1PktYDyh6M0","object_type":"refund"}'),
	('op_8ErkW9ECOvnbLBcCy9UusvzTR3', 'event', 'evt_4SsYgXE4SHwIhMAc8hmuwXQC', '2027-01-04 15:27:58.807+00', 73, 'executed', 'succeeded', '{"source":"webhook","event":"evt_4SsYgXE4SHwIhMAc8hmuwXQC","event_type":"refund.created","object":"re_SHbwkCLgT21ns1PktYDyh6M0","object_type":"refund","status":"succeeded"}'),
	('op_8ErkW9ECOvnbLBcCy9UusvzTR3', 'related', 'ch_7mJgQYgn2rBb8FTs1L7H6DDy', '2027-01-04 15:27:58.807+00', 75, 'executed', 'succeeded', '{"source":"webhook","event":"evt_48wSZpWoAJFiChP6brhGsDQb","event_type":"charge.refunded","object":"ch_7mJgQYgn2rBb8FTs1L7H6DDy","object_type":"charge","status":"succeeded"}'),
	('op_8ErkW9ECOvnbLBcCy9UusvzTR3', 'event', 'evt_esGghmrW0Chy8KkcznRkgDEy', '2027-01-04 15:27:58.809+00', 76, 'executed', 'failed', '{"source":"webhook","event":"evt_esGghmrW0Chy8KkcznRkgDEy","event_type":"refund.failed","object":"re_SHbwkCLgT21ns1PktYDyh6M0","object_type":"refund","status":"failed"}'),
	('op_8ErkW9FKhy2IgdB11QaQzFx0Fm', 'event', 'evt_uOjFh9XhCp726LKfv41M3Wtj', '2027-01-04 15:27:58.811+00', 77, 'executed', 'processing', '{"source":"webhook","event":"evt_uOjFh9XhCp726LKfv41M3Wtj","event_type":"payment_intent.created","object":"pi_IIpsEX1JLnvqMZSWgo7DRSDp","object_type":"payment_intent","status":"requires_confirmation"}'),
	('op_8ErkW9FKhy2IgdB11QaQzFx0Fm', 'attempt', 'req_1lzHQmb0LS2r3U', '2027-01-04 15:27:58.812+00', 78, 'executed', 'succeeded', '{"outcome":"executed","status":200,"request_id":"req_1lzHQmb0LS2r3U","replayed":false,"object":"pi_IIpsEX1JLnvqMZSWgo7DRSDp","object_type":"payment_intent"}'),
	('op_8ErkW9FKhy2IgdB11QaQzFx0Fm', 'event', 'evt_vbGXVbw2UdZYIeYSQn6wLgxM', '2027-01-04 15:27:58.812+00', 79, 'executed', 'succeeded', '{"source":"webhook","event":"evt_vbGXVbw2UdZYIeYSQn6wLgxM","event_type":"payment_intent.succeeded","object":"pi_IIpsEX1JLnvqMZSWgo7DRSDp","object_type":"payment_intent","status":"succeeded"}'),
	('op_8ErkW9FKhy2IgdB11QaQzFx0Fm', 'related', 'ch_ZKvTg20cAzuNRjfTUETi6hOR', '2027-01-04 15:27:58.812+00', 80, 'executed', 'succeeded', '{"source":"webhook","event":"evt_i2RyoOvb6AEAePbv4mm9GXQc","event_type":"charge.succeeded","object":"ch_ZKvTg20cAzuNRjfTUETi6hOR","object_type":"charge","status":"succeeded"}'),
	('op_8ErkW9Gg48sXfLw90y6HyNkP0x', 'attempt', 'req_PQh7TKM83vNoxt', '2027-01-04 15:27:58.815+00', 81, 'executed', 'succeeded', '{"outcome":"executed","status":200,"request_id":"req_PQh7TKM83vNoxt","replayed":false,"object":"re_wyrFUfyiPuaz7H9I5h5D5SJv","object_type":"refund"}'),
	('op_8ErkW9Gg48sXfLw90y6HyNkP0x', 'event', 'evt_vkGh1sbiKUFzSvJLuv28GncV', '2027-01-04 15:27:58.816+00', 82, 'executed', 'succeeded', '{"source":"webhook","event":"evt_vkGh1sbiKUFzSvJLuv28GncV","event_type":"refund.created","object":"re_wyrFUfyiPuaz7H9I5h5D5SJv","object_type":"refund","status":"succeeded"}'),
	('op_8ErkW9Gg48sXfLw90y6HyNkP0x', 'related', 'ch_ZKvTg20cAzuNRjfTUETi6hOR', '2027-01-04 15:27:58.816+00', 84, 'executed', 'succeeded', '{"source":"webhook","event":"evt_z3WTfVVXnmVZ47sXNC74zor1","event_type":"charge.refunded","object":"ch_ZKvTg20cAzuNRjfTUETi6hOR","object_type":"charge","status":"succeeded"}'),
	('op_8ErkW9Gg48sXfLw90y6HyNkP0x', 'event', 'evt_bvGPNWG6ZapiUTNtCmgUn43F', '2027-01-04 15:27:58.817+00', 85, 'executed', 'failed', '{"source":"webhook","event":"evt_bvGPNWG6ZapiUTNtCmgUn43F","event_type":"refund.failed","object":"re_wyrFUfyiPuaz7H9I5h5D5SJv","object_type":"refund","status":"failed"}'),
	('op_8ErkW9HY7HRtHhEE2tcJ7iRjBp', 'event', 'evt_Ti9HENK6lbRo45tjF5E4yAjw', '2027-01-04 15:27:58.819+00', 86, 'executed', 'succeeded', '{"source":"webhook","event":"evt_Ti9HENK6lbRo45tjF5E4yAjw","event_type":"customer.created","object":"cus_xGBM3f9ujwF6NHyIgmMbGTFW","object_type":"customer","status":null}'),
	('op_8ErkW9HY7HRtHhEE2tcJ7iRjBp', 'attempt', 'req_1dmz7pEo5W2yfT', '2027-01-04 15:27:58.821+00', 87, 'executed', 'succeeded', '{"outcome":"executed","status":200,"request_id":"req_1dmz7pEo5W2yfT","replayed":false,"object":"cus_xGBM3f9ujwF6NHyIgmMbGTFW","object_type":"customer"}'),
	('op_8ErkW9Ivd1PtHHRCdNzM3KdR6l', 'attempt', 'req_YmLDgZR8mlyOFi', '2027-01-04 15:27:58.823+00', 88, 'executed', 'succeeded', '{"outcome":"executed","status":200,"request_id":"req_YmLDgZR8mlyOFi","replayed":false,"object":"cus_z2I9TqGvzQ4CmFZfqllTkLNW","object_type":"customer"}'),
	('op_8ErkW9Ivd1PtHHRCdNzM3KdR6l', 'event', 'evt_CPjMMwQy4dcjeikOZnw6ceSW', '2027-01-04 15:27:58.823+00', 89, 'executed', 'succeeded', '{"source":"webhook","event":"evt_CPjMMwQy4dcjeikOZnw6ceSW","event_type":"customer.created","object":"cus_z2I9TqGvzQ4CmFZfqllTkLNW","object_type":"customer","status":null}'),
	('op_8ErkW9JTZQVlyjgo5GifCP29ko', 'attempt', 'req_Z21v6e1dShaZIE', '2027-01-04 15:27:58.825+00', 90, 'executed', 'succeeded', '{"outcome":"executed","status":200,"request_id":"req_Z21v6e1dShaZIE","replayed":false,"object":"cus_XegRNGe1V2zunQKyQ5oDuALO","object_type":"customer"}'),
	('op_8ErkW9JTZQVlyjgo5GifCP29ko', 'event', 'evt_qCQ7IqYcyqSV0vqyls6d1oOo', '2027-01-04 15:27:58.825+00', 91, 'executed', 'succeeded', '{"source":"webhook","event":"evt_qCQ7IqYcyqSV0vqyls6d1oOo","event_type":"customer.created","object":"cus_XegRNGe1V2zunQKyQ5oDuALO","object_type":"customer","status":null}'),
	('op_8ErkW9JzlbyPEX5nnxZypoXsNT', 'attempt', 'req_mLholDFKdhbBjC', '2027-01-04 15:27:58.827+00', 92, 'executed', 'succeeded', '{"outcome":"executed","status":200,"request_id":"req_mLholDFKdhbBjC","replayed":false,"object":"txi_lV6hmCtltdCLMLgvmcIz5E6K","object_type":"tax_id"}'),
	('op_8ErkW9JzlbyPEX5nnxZypoXsNT', 'related', 'txi_lV6hmCtltdCLMLgvmcIz5E6K', '2027-01-04 15:27:58.828+00', 93, 'executed', 'succeeded', '{"source":"webhook","event":"evt_t2SHmLjg8WNtvx963Mylt13H","event_type":"customer.tax_id.created","object":"txi_lV6hmCtltdCLMLgvmcIz5E6K","object_type":"tax_id","status":null}'),
	('op_8ErkW9KrVOTxWXXYbhTpGKRP4q', 'attempt', 'req_1WG8iD3OAsUPN0', '2027-01-04 15:27:58.834+00', 94, 'executed', 'succeeded', '{"outcome":"executed","status":200,"request_id":"req_1WG8iD3OAsUPN0","replayed":false,"object":"pm_ZJBmooLbm2NRm7ZA4rgJ1UCB","object_type":"payment_method"}'),
	('op_8ErkW9McYL4WxgPE8N9ARjQv8Q', 'attempt', 'att_8ErkW9N0sCCVcSkwMjoVZEZRYp', '2027-01-04 15:27:58.838+00', 95, 'executed', 'succeeded', '{"outcome":"executed","status":200,"request_id":null,"replayed":false,"object":"appsecret_1","object_type":"apps.secret"}'),
	('op_8ErkW9NHzmS5RrrkXQYRp2T6nT', 'attempt', 'att_8ErkW9Nn7zwTV87RmrQFdR06Nx', '2027-01-04 15:27:58.841+00', 96, 'refused', NULL, '{"outcome":"refused","status":400,"request_id":null,"replayed":false,"code":"invalid_request_error","message":"Invalid number: SENSITIVE5"}'),
	('op_8ErkW8cNdvuU21obenENgRUPzq', 'scan', 'imp_8ErkWC9BDTnbWCU0weHpik38ZB', '2027-01-06 16:27:59.528+00', 279, 'review', NULL, '{"import":"imp_8ErkWC9BDTnbWCU0weHpik38ZB","list":"/v1/events","settling":true,"complete":true,"began":1799252879,"from":1798899178,"to":1799252876,"pages":1,"objects":63,"look_alike":false}'),
	('op_8ErkWFEqt4IKUJEMxhlWdcoCiC', 'attempt', 'att_8ErkWFGssncS6ALtgFRfruSxbX', '2027-01-07 16:28:00.244+00', 294, 'unknown', NULL, '{"outcome":"in_doubt","status":502,"request_id":null,"replayed":false}'),
	('op_8ErkW8hotkttwZdnaKwVz8RN8f', 'scan', 'imp_8ErkWC9BDTnbWCU0weHpik38ZB', '2027-01-06 16:27:59.528+00', 280, 'review', NULL, '{"import":"imp_8ErkWC9BDTnbWCU0weHpik38ZB","list":"/v1/events","settling":true,"complete":true,"began":1799252879,"from":1798899178,"to":1799252876,"pages":1,"objects":63,"look_alike":false}'),
	('op_8ErkW91XBqlW7zRsbn9kupegYn', 'scan', 'imp_8ErkWC9BDTnbWCU0weHpik38ZB', '2027-01-06 16:27:59.528+00', 281, 'review', NULL, '{"import":"imp_8ErkWC9BDTnbWCU0weHpik38ZB","list":"/v1/events","settling":true,"complete":true,"began":1799252879,"from":1798899178,"to":1799252876,"pages":1,"objects":63,"look_alike":false}'),
	('op_8ErkW946FwqVBOAhGEX7MCB4c3', 'scan', 'imp_8ErkWC9BDTnbWCU0weHpik38ZB', '2027-01-06 16:27:59.528+00', 282, 'review', NULL, '{"import":"imp_8ErkWC9BDTnbWCU0weHpik38ZB","list":"/v1/events","settling":true,"complete":true,"began":1799252879,"from":1798899178,"to":1799252876,"pages":1,"objects":63,"look_alike":false}'),
	('op_8ErkW8aLaBB566L6njAF6U3D5r', 'scan', 'imp_8ErkWC9B17KiSq8n3FSf6S9RdU', '2027-01-06 16:27:59.53+00', 283, 'absent', NULL, '{"import":"imp_8ErkWC9B17KiSq8n3FSf6S9RdU","list":"/v1/payment_intents","settling":true,"complete":true,"began":1799252879,"from":1798899178,"to":1799252876,"pages":2,"objects":83,"look_alike":false}'),
	('op_8ErkW8h0xjrJFCkZWvwuHnSrZ7', 'scan', 'imp_8ErkWC9B17KiSq8n3FSf6S9RdU', '2027-01-06 16:27:59.53+00', 284, 'absent', NULL, '{"import":"imp_8ErkWC9B17KiSq8n3FSf6S9RdU","list":"/v1/payment_intents","settling":true,"complete":true,"began":1799252879,"from":1798899178,"to":1799252876,"pages":2,"objects":83,"look_alike":false}'),
	('op_8ErkW8wfyJkbPxxfraFyti8NZ3', 'scan', 'imp_8ErkWC9B17KiSq8n3FSf6S9RdU', '2027-01-06 16:27:59.53+00', 285, 'absent', NULL, '{"import":"imp_8ErkWC9B17KiSq8n3FSf6S9RdU","list":"/v1/payment_intents","settling":true,"complete":true,"began":1799252879,"from":1798899178,"to":1799252876,"pages":2,"objects":83,"look_alike":false}'),
	('op_8ErkW92HrVNmkOTGZNQhwFZLuP', 'scan', 'imp_8ErkWC9B17KiSq8n3FSf6S9RdU', '2027-01-06 16:27:59.53+00', 286, 'review', NULL, '{"import":"imp_8ErkWC9B17KiSq8n3FSf6S9RdU","list":"/v1/payment_intents","settling":true,"complete":true,"began":1799252879,"from":1798899178,"to":1799252876,"pages":2,"objects":83,"look_alike":true}'),
	('op_8ErkW9BKt8VQ5Es1p4ZogPdTtz', 'scan', 'imp_8ErkWC9B17KiSq8n3FSf6S9RdU', '2027-01-06 16:27:59.53+00', 287, 'absent', NULL, '{"import":"imp_8ErkWC9B17KiSq8n3FSf6S9RdU","list":"/v1/payment_intents","settling":true,"complete":true,"began":1799252879,"from":1798899178,"to":1799252876,"pages":2,"objects":83,"look_alike":false}'),
	('op_8ErkW9ByuuB8VPc0DbLdWl76dl', 'scan', 'imp_8ErkWC9B17KiSq8n3FSf6S9RdU', '2027-01-06 16:27:59.53+00', 288, 'absent', NULL, '{"import":"imp_8ErkWC9B17KiSq8n3FSf6S9RdU","list":"/v1/payment_intents","settling":true,"complete":true,"began":1799252879,"from":1798899178,"to":1799252876,"pages":2,"objects":83,"look_alike":false}'),
	('op_8ErkW9CVERQGJOviB5Q3YXGeEi', 'scan', 'imp_8ErkWC9B17KiSq8n3FSf6S9RdU', '2027-01-06 16:27:59.53+00', 289, 'absent', NULL, '{"import":"imp_8ErkWC9B17KiSq8n3FSf6S9RdU","list":"/v1/payment_intents","settling":true,"complete":true,"began":1799252879,"from":1798899178,"to":1799252876,"pages":2,"objects":83,"look_alike":true}'),
	('op_8ErkW9BKt8VQ5Es1p4ZogPdTtz', 'decision', '8ErkWCqbHLT8IM4KusdzSmIwvX', '2027-01-06 16:27:59.667+00', 290, 'absent', NULL, '{"decision":"allow_replacement","by":"admin","reason":"Checked in the Dashboard."}'),
	('op_8ErkW9ByuuB8VPc0DbLdWl76dl', 'decision', '8ErkWCtk0g8aZ8BM6Pi6yvvjt2', '2027-01-06 16:27:59.679+00', 291, 'absent', NULL, '{"decision":"absent","by":"admin","reason":"Checked in the Dashboard."}'),
	('op_8ErkW9CVERQGJOviB5Q3YXGeEi', 'decision', '8ErkWCyRFjZUbgm7bToSUpmjNQ', '2027-01-06 16:27:59.697+00', 292, 'executed', 'succeeded', '{"decision":"executed","by":"admin","reason":"Checked in the Dashboard.","object":"pi_HOPAXUM9UbRX4XoVK5Y8e0Ak","object_type":"payment_intent"}'),
	('op_8ErkW9Gg48sXfLw90y6HyNkP0x', 'decision', 'fnd_8ErkW9HWpFvhYhC3olGSmbXyyh', '2027-01-06 16:27:59.756518+00', 293, 'executed', 'failed', '{"finding" : "fnd_8ErkW9HWpFvhYhC3olGSmbXyyh", "decision" : "close_finding", "by" : "admin", "reason" : "Seen with rkcs_test_SENSITIVE7."}'),
	('op_8ErkWFEqt4IKUJEMxhlWdcoCiC', 'scan', 'imp_8ErkWNwLVQnG5URqBnVVrDEsiD', '2027-01-07 16:28:02.333+00', 309, 'unknown', NULL, '{"import":"imp_8ErkWNwLVQnG5URqBnVVrDEsiD","list":"/v1/charges","settling":false,"complete":true,"began":1799339282,"from":1799339275,"to":1799339279,"pages":1,"objects":0}'),
	('op_8ErkWFMrrlMfo1q4nB1ew3jig1', 'scan', 'imp_8ErkWNwLVQnG5URqBnVVrDEsiD', '2027-01-07 16:28:02.333+00', 310, 'unknown', NULL, '{"import":"imp_8ErkWNwLVQnG5URqBnVVrDEsiD","list":"/v1/charges","settling":false,"complete":true,"began":1799339282,"from":1799339275,"to":1799339279,"pages":1,"objects":0}'),
	('op_8ErkWFRcxnVuCm9lhnLZQ8ZyuZ', 'scan', 'imp_8ErkWNwLVQnG5URqBnVVrDEsiD', '2027-01-07 16:28:02.333+00', 311, 'unknown', NULL, '{"import":"imp_8ErkWNwLVQnG5URqBnVVrDEsiD","list":"/v1/charges","settling":false,"complete":true,"began":1799339282,"from":1799339275,"to":1799339279,"pages":1,"objects":0}'),
	('op_8ErkWFfkkoXbQfwWOmnrEh4Di1', 'scan', 'imp_8ErkWX3BGIblvYSFFj9IAlBVoI', '2027-01-07 16:28:04.504+00', 316, 'unknown', NULL, '{"import":"imp_8ErkWX3BGIblvYSFFj9IAlBVoI","list":"/v1/charges","settling":false,"complete":true,"began":1799339284,"from":1799339275,"to":1799339281,"pages":1,"objects":0}'),
	('op_8ErkWFEqt4IKUJEMxhlWdcoCiC', 'scan', 'imp_8ErkWX3BGIblvYSFFj9IAlBVoI', '2027-01-07 16:28:04.504+00', 317, 'unknown', NULL, '{"import":"imp_8ErkWX3BGIblvYSFFj9IAlBVoI","list":"/v1/charges","settling":false,"complete":true,"began":1799339284,"from":1799339275,"to":1799339281,"pages":1,"objects":0}'),
	('op_8ErkWFRcxnVuCm9lhnLZQ8ZyuZ', 'scan', 'imp_8ErkWX3BGIblvYSFFj9IAlBVoI', '2027-01-07 16:28:04.504+00', 318, 'unknown', NULL, '{"import":"imp_8ErkWX3BGIblvYSFFj9IAlBVoI","list":"/v1/charges","settling":false,"complete":true,"began":1799339284,"from":1799339275,"to":1799339281,"pages":1,"objects":0}'),
	('op_8ErkWFMrrlMfo1q4nB1ew3jig1', 'scan', 'imp_8ErkWX3BGIblvYSFFj9IAlBVoI', '2027-01-07 16:28:04.504+00', 319, 'unknown', NULL, '{"import":"imp_8ErkWX3BGIblvYSFFj9IAlBVoI","list":"/v1/charges","settling":false,"complete":true,"began":1799339284,"from":1799339275,"to":1799339281,"pages":1,"objects":0}'),
	('op_8ErkWFHHz62BZHxX9MwVoJw590', 'attempt', 'req_bfcNOyVjFFHEZ5', '2027-01-07 16:28:00.259+00', 295, 'pending', NULL, '{"outcome":"nothing_learned","status":429,"request_id":"req_bfcNOyVjFFHEZ5","replayed":false,"code":"rate_limit","message":"Request rate limit exceeded."}'),
	('op_8ErkWFMrrlMfo1q4nB1ew3jig1', 'attempt', 'att_8ErkWFOCDmR79ZVXX7shtyXT65', '2027-01-07 16:28:00.272+00', 296, 'unknown', NULL, '{"outcome":"in_doubt","status":502,"request_id":null,"replayed":false}'),
	('op_8ErkWFOf4gUoTgv5yO29yP9jNc', 'attempt', 'req_8NpaIcDJnrTeoz', '2027-01-07 16:28:00.282+00', 297, 'pending', NULL, '{"outcome":"nothing_learned","status":429,"request_id":"req_8NpaIcDJnrTeoz","replayed":false,"code":"rate_limit","message":"Request rate limit exceeded."}'),
	('op_8ErkWFRcxnVuCm9lhnLZQ8ZyuZ', 'attempt', 'att_8ErkWFVLJfQYUbDc8XfNWFKl2p', '2027-01-07 16:28:00.3+00', 298, 'unknown', NULL, '{"outcome":"in_doubt","status":502,"request_id":null,"replayed":false}'),
	('op_8ErkWFZQDuyMavXSsGIQToT0I9', 'attempt', 'req_SD7sF6N8p8p5rO', '2027-01-07 16:28:00.328+00', 299, 'pending', NULL, '{"outcome":"nothing_learned","status":429,"request_id":"req_SD7sF6N8p8p5rO","replayed":false,"code":"rate_limit","message":"Request rate limit exceeded."}'),
	('op_8ErkWFfkkoXbQfwWOmnrEh4Di1', 'attempt', 'att_8ErkWFiWnBP19Uq5vKfr32jxPP', '2027-01-07 16:28:00.351+00', 300, 'unknown', NULL, '{"outcome":"in_doubt","status":502,"request_id":null,"replayed":false}'),
	('op_8ErkWFMrrlMfo1q4nB1ew3jig1', 'attempt', 'att_8ErkWHIyX9pDVq4xxPFSUyyjFx', '2027-01-07 16:28:00.729+00', 301, 'unknown', NULL, '{"outcome":"in_doubt","status":502,"request_id":null,"replayed":false}'),
	('op_8ErkWFHHz62BZHxX9MwVoJw590', 'attempt', 'req_J1dLYQ7AS0w5h5', '2027-01-07 16:28:00.729+00', 302, 'pending', NULL, '{"outcome":"nothing_learned","status":429,"request_id":"req_J1dLYQ7AS0w5h5","replayed":false,"code":"rate_limit","message":"Request rate limit exceeded."}'),
	('op_8ErkWFfkkoXbQfwWOmnrEh4Di1', 'attempt', 'att_8ErkWHPnWyUHzYdC6EoVPbr9TZ', '2027-01-07 16:28:00.755+00', 303, 'unknown', NULL, '{"outcome":"in_doubt","status":502,"request_id":null,"replayed":false}'),
	('op_8ErkWFfkkoXbQfwWOmnrEh4Di1', 'scan', 'imp_8ErkWftH1buCYheDt184iDHXwM', '2027-01-07 16:28:06.61+00', 322, 'unknown', NULL, '{"import":"imp_8ErkWftH1buCYheDt184iDHXwM","list":"/v1/charges","settling":false,"complete":true,"began":1799339286,"from":1799338982,"to":1799339283,"pages":1,"objects":0}'),
	('op_8ErkWFfkkoXbQfwWOmnrEh4Di1', 'scan', 'imp_8ErkWxwn44maZhVKo1AXjr8NdP', '2027-01-07 16:28:10.916+00', 328, 'unknown', NULL, '{"import":"imp_8ErkWxwn44maZhVKo1AXjr8NdP","list":"/v1/charges","settling":false,"complete":true,"began":1799339290,"from":1799339275,"to":1799339287,"pages":1,"objects":0}'),
	('op_8ErkWFZQDuyMavXSsGIQToT0I9', 'attempt', 'req_NBWLs5arzSIZJZ', '2027-01-07 16:28:07.242+00', 323, 'pending', NULL, '{"outcome":"nothing_learned","status":429,"request_id":"req_NBWLs5arzSIZJZ","replayed":false,"code":"rate_limit","message":"Request rate limit exceeded."}'),
	('op_8ErkWFHHz62BZHxX9MwVoJw590', 'attempt', 'req_RhhPOv5yfw5GXQ', '2027-01-07 16:28:07.698+00', 324, 'pending', NULL, '{"outcome":"nothing_learned","status":429,"request_id":"req_RhhPOv5yfw5GXQ","replayed":false,"code":"rate_limit","message":"Request rate limit exceeded."}'),
	('op_8ErkWFEqt4IKUJEMxhlWdcoCiC', 'scan', 'imp_8ErkWpAQpBdZrdyQ9WzFRVkTFT', '2027-01-07 16:28:08.837+00', 325, 'unknown', NULL, '{"import":"imp_8ErkWpAQpBdZrdyQ9WzFRVkTFT","list":"/v1/charges","settling":false,"complete":true,"began":1799339288,"from":1799339275,"to":1799339285,"pages":1,"objects":0}'),
	('op_8ErkWFRcxnVuCm9lhnLZQ8ZyuZ', 'scan', 'imp_8ErkWpAQpBdZrdyQ9WzFRVkTFT', '2027-01-07 16:28:08.837+00', 326, 'unknown', NULL, '{"import":"imp_8ErkWpAQpBdZrdyQ9WzFRVkTFT","list":"/v1/charges","settling":false,"complete":true,"began":1799339288,"from":1799339275,"to":1799339285,"pages":1,"objects":0}'),
	('op_8ErkWFMrrlMfo1q4nB1ew3jig1', 'scan', 'imp_8ErkWpAQpBdZrdyQ9WzFRVkTFT', '2027-01-07 16:28:08.837+00', 327, 'unknown', NULL, '{"import":"imp_8ErkWpAQpBdZrdyQ9WzFRVkTFT","list":"/v1/charges","settling":false,"complete":true,"began":1799339288,"from":1799339275,"to":1799339285,"pages":1,"objects":0}'),
	('op_8ErkWFMrrlMfo1q4nB1ew3jig1', 'attempt', 'att_8ErkX3Eq5vkW0u4obeRAxKuaYN', '2027-01-07 16:28:12.153+00', 329, 'unknown', NULL, '{"outcome":"in_doubt","status":502,"request_id":null,"replayed":false}'),
	('op_8ErkWFfkkoXbQfwWOmnrEh4Di1', 'attempt', 'att_8ErkX5uTkm7sLa6XCPZPvf9KgF', '2027-01-07 16:28:12.79+00', 330, 'unknown', NULL, '{"outcome":"in_doubt","status":502,"request_id":null,"replayed":false}'),
	('op_8ErkWFZQDuyMavXSsGIQToT0I9', 'attempt', 'req_oOVJdcfow1p2kX', '2027-01-07 16:28:14.229+00', 331, 'pending', NULL, '{"outcome":"nothing_learned","status":429,"request_id":"req_oOVJdcfow1p2kX","replayed":false,"code":"rate_limit","message":"Request rate limit exceeded."}'),
	('op_8ErkWFHHz62BZHxX9MwVoJw590', 'attempt', 'req_bWQzdWchi8zjna', '2027-01-07 16:28:15.457+00', 332, 'pending', NULL, '{"outcome":"nothing_learned","status":429,"request_id":"req_bWQzdWchi8zjna","replayed":false,"code":"rate_limit","message":"Request rate limit exceeded."}');
INSERT INTO closeout.tokens VALUES
	('tok_8ErkW63AWTzyROuRY4cJEjNjsJ', 'reader', 'read', '9763ce3ea9cd243fe5cc04e7d858af7e6cc86d890238b612da95fdd7a32e919c', '2027-01-04 15:27:58.047441+00', 'admin', NULL),
	('tok_8ErkW6C7r082kmwpe0OO88Kird', 'revoked', 'write', '933f15c933a94ff75c3767b1fcad9f5772edcd967ba33ebaddb2666ecc320494', '2027-01-04 15:27:58.085625+00', 'admin', '2027-01-04 15:27:58.101027+00');
SELECT pg_catalog.setval('closeout.timeline_position_seq', 332, true);
